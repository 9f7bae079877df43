/** What rounding leaves out of `a + b` (Knuth). */
export function sumError(a: number, b: number): number {
  const sum = a + b
  const partOfB = sum - a
  return a - (sum - partOfB) + (b - partOfB)
}

/** The first 26 bits. */
function highHalf(value: number): number {
  const spread = value * 134_217_729
  return spread - (spread - value)
}

/** What rounding leaves out of `a * b` (Dekker). */
export function productError(a: number, b: number): number {
  const aHigh = highHalf(a)
  const bHigh = highHalf(b)
  const aLow = a - aHigh
  const bLow = b - bHigh
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow
}
