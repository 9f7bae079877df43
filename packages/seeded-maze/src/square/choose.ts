import { randomBelow, randomBits, type Stream } from '../random/stream.js'
import { EAST, GAP, NORTH, SOUTH, WEST } from './sides.js'

/** One, two, three and four sides all share this many slots equally. */
const SLOTS = 12

/** For each set of sides, its members repeated to fill the slots. Without it, `backtracker` takes 1.5 times as long. */
function sideTable(): Uint8Array {
  return new Uint8Array(16 * SLOTS).map((_, index) => {
    const members = [NORTH, EAST, SOUTH, WEST].filter((side) => Math.floor(index / SLOTS) & side)
    return members[index % members.length]
  })
}

const SIDE_TABLE = /* @__PURE__ */ sideTable()

/** One of a set of side bits, which must not be empty. */
export function chooseSide(stream: Stream, sides: number): number {
  // Scales 24 random bits down to a slot. Seeds depend on this very sum.
  const slot = ((randomBits(stream) >>> 8) * SLOTS) >>> 24
  return SIDE_TABLE[sides * SLOTS + slot]
}

/** Any cell inside the mask. */
export function chooseCell(stream: Stream, cells: Uint8Array): number {
  for (;;) {
    const cell = randomBelow(stream, cells.length)
    if (cells[cell] !== GAP) return cell
  }
}
