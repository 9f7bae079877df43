import { exponentOf, LN2_HIGH, LN2_LOW, timesPowerOfTwo } from './binary.js'
import { oddSeries } from './odd-series.js'
import { productError, sumError } from './rounding-errors.js'

/** The logarithm of a finite number above 0, as `high + low`. `pow` magnifies its error, and needs the extra digits. */
export function longLog(x: number): { high: number; low: number } {
  // x is m × 2^twos, with m within √2 times of 1, and log m is 2(s + s³/3 + …) for s = (m - 1) / (m + 1).
  const exponent = exponentOf(x)
  const twos = timesPowerOfTwo(x, -exponent) > Math.SQRT2 ? exponent + 1 : exponent
  const m = timesPowerOfTwo(x, -twos)
  const s = (m - 1) / (m + 1)
  const sLow = (m - 1 - s * (m + 1) - productError(s, m + 1) - s * sumError(m, 1)) / (m + 1)

  const head = twos * LN2_HIGH + 2 * s
  const rest =
    2 * (sLow + s * s * s * oddSeries(s * s, 11)) + twos * LN2_LOW + sumError(twos * LN2_HIGH, 2 * s)
  return { high: head + rest, low: sumError(head, rest) }
}

/** The natural logarithm, with the same bits in every engine. */
export function log(x: number): number {
  if (x > 0) return x === Infinity ? x : longLog(x).high
  return x === 0 ? -Infinity : Number.NaN
}
