/**
 * Rounds toward zero, but takes a number that misses a whole one only by floating-point noise for that one:
 * 4.35 × 100 gives 434.99999999999994. `scale` is the size of the terms that it was summed from.
 */
export function wholePart(number: number, scale = Math.abs(number)): number {
  const nearest = Math.round(number)
  // Adding 0 turns -0 into 0.
  return (Math.abs(number - nearest) <= scale * Number.EPSILON * 4 ? nearest : Math.trunc(number)) + 0
}
