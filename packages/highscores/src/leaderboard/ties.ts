// A store knows a tie-break as its `tie`: 16 hex digits that sort as the numbers do, so that the lowest wins.
// On a board with no tie-break, it is empty.

/** Behind that of any finite number. */
export const LAST_TIE = 'ffffffffffffffff'

const SIGN = 0x8000_0000
const bits = new DataView(new ArrayBuffer(8))
const hexOf = (word: number): string => (word >>> 0).toString(16).padStart(8, '0')

/** The bits of a double sort as it does once a negative one's are inverted, and a positive one's sign is set. */
export function toTie(value: number): string {
  bits.setFloat64(0, value)
  const [high, low] = [bits.getUint32(0), bits.getUint32(4)]
  return high & SIGN ? hexOf(~high) + hexOf(~low) : hexOf(high ^ SIGN) + hexOf(low)
}

export function fromTie(tie: string): number {
  const [high, low] = [Number.parseInt(tie.slice(0, 8), 16), Number.parseInt(tie.slice(8), 16)]
  bits.setUint32(0, high & SIGN ? high ^ SIGN : ~high)
  bits.setUint32(4, high & SIGN ? low : ~low)
  return bits.getFloat64(0)
}
