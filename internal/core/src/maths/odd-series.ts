/** 1/3 + z/5 + z²/7 + …, to twelve terms: what follows the first term in the series of atan and of log. */
export function oddSeries(z: number): number {
  const last = 1 / 19 + z * (1 / 21 + z * (1 / 23 + z * (1 / 25)))
  const tail = 1 / 11 + z * (1 / 13 + z * (1 / 15 + z * (1 / 17 + z * last)))
  return 1 / 3 + z * (1 / 5 + z * (1 / 7 + z * (1 / 9 + z * tail)))
}
