/** 2⁶⁰⁰. Scaling by a power of two loses nothing. */
const SCALE = 4.149515568880993e180

const length = (x: number, y: number): number => Math.sqrt(x * x + y * y)

/** The length of the vector (x, y), with the same bits in every engine. */
export function hypot(x: number, y: number): number {
  const plain = length(x, y)
  if (plain > 1e-140 && plain < Infinity) return plain
  if (Math.abs(x) === Infinity || Math.abs(y) === Infinity) return Infinity
  // The squares were too large or too small for a number.
  return plain > 1 ? length(x / SCALE, y / SCALE) * SCALE : length(x * SCALE, y * SCALE) / SCALE
}
