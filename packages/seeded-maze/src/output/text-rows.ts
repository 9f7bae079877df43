/** A grid's rows as text, in which each byte is written as the symbol at that index. */
export function textRows(grid: Uint8Array, width: number, symbols: ArrayLike<string>): string[] {
  return Array.from({ length: grid.length / width }, (_, y) =>
    Array.from(grid.subarray(y * width, (y + 1) * width), (byte) => symbols[byte]).join(''),
  )
}
