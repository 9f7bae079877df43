// x is m × 2^twos, with m within √2 times of 1, and log m is 2(s + s³/3 + …) for s = (m - 1) / (m + 1).
import { LN2_HIGH, LN2_LOW, nearestExponent, timesPowerOfTwo } from './binary.js'
import { oddSeries } from './odd-series.js'
import { productError, sumError } from './rounding-errors.js'

/** The small part of the logarithm: all but `twos * LN2_HIGH + 2 * s`. */
const tailOf = (twos: number, s: number): number => 2 * s * s * s * oddSeries(s * s) + twos * LN2_LOW

/** The natural logarithm, with the same bits in every engine. */
export function log(x: number): number {
  if (!(x > 0)) return x === 0 ? -Infinity : Number.NaN
  if (x === Infinity) return x
  const twos = nearestExponent(x)
  const m = timesPowerOfTwo(x, -twos)
  const s = (m - 1) / (m + 1)
  return twos * LN2_HIGH + (2 * s + tailOf(twos, s))
}

/** The logarithm of a finite number above 0, as `high + low`. `pow` magnifies its error, and needs the extra digits. */
export function longLog(x: number): { high: number; low: number } {
  const twos = nearestExponent(x)
  const m = timesPowerOfTwo(x, -twos)
  const s = (m - 1) / (m + 1)
  const sLow = (m - 1 - s * (m + 1) - productError(s, m + 1) - s * sumError(m, 1)) / (m + 1)
  const head = twos * LN2_HIGH + 2 * s
  const rest = tailOf(twos, s) + 2 * sLow + sumError(twos * LN2_HIGH, 2 * s)
  return { high: head + rest, low: sumError(head, rest) }
}
