import { LN2_HIGH, LN2_LOW, timesPowerOfTwo } from './binary.js'

/** Past this, e to the power is Infinity or 0. */
const MAX_POWER = 750

/** e to the power `high + low`, where `low` holds what `high` has no digits for. */
export function expOfSum(high: number, low: number): number {
  if (Math.abs(high) > MAX_POWER) return high > 0 ? Infinity : 0
  const twos = Math.floor(high * Math.LOG2E + 0.5)
  const x = high - twos * LN2_HIGH - twos * LN2_LOW + low
  // Taylor's series.
  const last = 1 / 3_628_800 + x * (1 / 39_916_800 + x * (1 / 479_001_600 + x * (1 / 6_227_020_800)))
  const tail = 1 / 720 + x * (1 / 5040 + x * (1 / 40_320 + x * (1 / 362_880 + x * last)))
  const series = 1 + x * (1 + x * (1 / 2 + x * (1 / 6 + x * (1 / 24 + x * (1 / 120 + x * tail)))))
  return timesPowerOfTwo(series, twos)
}

/** e to the power `x`, with the same bits in every engine. */
export function exp(x: number): number {
  return expOfSum(x, 0)
}
