import { GAP } from './sides.js'
import { randomBelow, randomBits, type Stream } from './stream.js'

/** One, two, three and four sides all share this many slots equally. */
const SLOTS = 12

/** For each set of sides, its members repeated to fill the slots. */
function sideTable(): Uint8Array {
  return new Uint8Array(16 * SLOTS).map((_, index) => {
    const members = [1, 2, 4, 8].filter((side) => (index / SLOTS) & side)
    return members[index % members.length]
  })
}

const SIDE_TABLE = /* @__PURE__ */ sideTable()

/** One of a set of side bits, which must not be empty. */
export function chooseSide(stream: Stream, sides: number): number {
  return SIDE_TABLE[sides * SLOTS + (((randomBits(stream) >>> 8) * SLOTS) >>> 24)]
}

/** Any cell inside the mask. */
export function chooseCell(stream: Stream, cells: Uint8Array): number {
  for (;;) {
    const cell = randomBelow(stream, cells.length)
    if (cells[cell] !== GAP) return cell
  }
}
