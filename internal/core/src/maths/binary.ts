/** ln 2 in two parts. The first has 40 bits, so its product with an exponent is exact. */
export const LN2_HIGH = 0.6931471805592082
export const LN2_LOW = 7.371002565167799e-13

const BIAS = 1023
const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8))

const MAX_HALF_EXPONENT = 550

function listPowersOfTwo(): Float64Array {
  const powers = new Float64Array(2 * MAX_HALF_EXPONENT + 1)
  for (let exponent = 0, power = 1; exponent <= MAX_HALF_EXPONENT; exponent++, power *= 2) {
    powers[MAX_HALF_EXPONENT + exponent] = power
    powers[MAX_HALF_EXPONENT - exponent] = 1 / power
  }
  return powers
}

const POWERS_OF_TWO = /* @__PURE__ */ listPowersOfTwo()

/** In two steps, as the power itself may be too large or too small for a number. */
export function timesPowerOfTwo(value: number, exponent: number): number {
  const half = exponent >> 1
  return value * POWERS_OF_TWO[MAX_HALF_EXPONENT + half] * POWERS_OF_TWO[MAX_HALF_EXPONENT + exponent - half]
}

/** The whole number `n` for which `value` / 2ⁿ is within √2 times of 1. `value` is finite, and above 0. */
export function nearestExponent(value: number): number {
  // The smallest numbers have no exponent of their own, and the largest have no room to grow.
  const shift = value < 1 ? 64 : -64
  bits.setFloat64(0, timesPowerOfTwo(value, shift) * Math.SQRT2)
  return (bits.getUint16(0) >> 4) - BIAS - shift
}
