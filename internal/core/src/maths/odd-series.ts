/** 1/3 + z/5 + z²/7 + …, to that many terms: what follows the first term in the series of atan and of log. */
export function oddSeries(z: number, terms: number): number {
  let sum = 0
  for (let divisor = 2 * terms + 1; divisor > 1; divisor -= 2) sum = sum * z + 1 / divisor
  return sum
}
