import { expOfSum } from './exp.js'
import { longLog } from './log.js'
import { productError } from './rounding-errors.js'

/** Enough for every power of a whole number that is a safe integer. */
const MAX_SQUARED_POWER = 64

function bySquaring(base: number, power: number): number {
  let result = 1
  for (let square = base, left = power; left > 0; left >>= 1, square *= square) if (left & 1) result *= square
  return result
}

/** `base` to the power `power`, with the same bits in every engine. It is exact if both are whole and it is a safe integer. */
export function pow(base: number, power: number): number {
  const size = Math.abs(base)
  // The language defines these cases exactly.
  if (size === 0 || size === 1 || !Number.isFinite(base) || !Number.isFinite(power)) return base ** power
  const isWhole = Number.isInteger(power)
  if (isWhole && Math.abs(power) <= MAX_SQUARED_POWER) {
    return power < 0 ? 1 / bySquaring(base, -power) : bySquaring(base, power)
  }
  if (base < 0 && !isWhole) return Number.NaN
  if (power === 0.5) return Math.sqrt(base)

  const { high, low } = longLog(size)
  const result = expOfSum(power * high, productError(power, high) + power * low)
  return base < 0 && power % 2 !== 0 ? -result : result
}
