/** ln 2 in two parts. The first has 40 bits, so its product with an exponent is exact. */
export const LN2_HIGH = 0.6931471805592082
export const LN2_LOW = 7.371002565167799e-13

const BIAS = 1023
const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8))

function powerOfTwo(exponent: number): number {
  bits.setUint32(0, (exponent + BIAS) << 20)
  bits.setUint32(4, 0)
  return bits.getFloat64(0)
}

/** In two steps, as the power itself may be too large or too small for a number. */
export function timesPowerOfTwo(value: number, exponent: number): number {
  const half = exponent >> 1
  return value * powerOfTwo(half) * powerOfTwo(exponent - half)
}

/** The greatest whole number `n` for which 2ⁿ is at most `value`, which is above 0. */
export function exponentOf(value: number): number {
  bits.setFloat64(0, value)
  const biased = bits.getUint16(0) >> 4
  // The smallest numbers have no exponent of their own.
  return biased > 0 ? biased - BIAS : exponentOf(timesPowerOfTwo(value, 64)) - 64
}
