import { randomBits, type Stream } from '../random/stream.js'
import type { Algorithm, OnOpen } from '../square/carving.js'
import { EAST, lowestBitIndex, NORTH, SOUTH, WEST } from '../square/sides.js'

// The connected columns of a row form a ring, linked by `next` and `previous` in order from west to east.
// Passages cannot cross, so two neighbours are connected exactly if one follows the other in a ring.
//
// Coins are tossed 32 at a time, and the loops go from one set bit to the next. That is twice as fast as
// testing each coin, whose outcome no processor can predict.

/** Swaps what follows a and b, which joins two rings or splits one. */
function splice(next: Int32Array, previous: Int32Array, a: number, b: number): void {
  const afterA = next[a]
  const afterB = next[b]
  next[a] = afterB
  next[b] = afterA
  previous[afterB] = a
  previous[afterA] = b
}

/** Each bit is set five times in eight. Fair coins would give the maze a north-south grain. */
function tossCoins(stream: Stream): number {
  return randomBits(stream) | (randomBits(stream) & randomBits(stream))
}

/** The lowest `count` bits set, or all 32. */
function lowBits(count: number): number {
  return count < 32 ? ~(-1 << count) : -1
}

/** Opens eastwards from random cells of a row, or from all that it can, without making a loop. */
function joinColumns(
  row: Uint8Array,
  next: Int32Array,
  previous: Int32Array,
  stream: Stream,
  joinAll: boolean,
): void {
  for (let first = 0; first < row.length - 1; first += 32) {
    const coins = joinAll ? -1 : tossCoins(stream)
    for (let heads = coins & lowBits(row.length - 1 - first); heads !== 0; heads &= heads - 1) {
      const x = first + lowestBitIndex(heads)
      const isConnected = next[x] === x + 1
      if (isConnected) continue
      splice(next, previous, x, previous[x + 1])
      row[x] |= EAST
      row[x + 1] |= WEST
    }
  }
}

/** Given a row that is open southwards everywhere, closes random cells, but never all of one ring. */
function cutColumns(
  row: Uint8Array,
  below: Uint8Array,
  next: Int32Array,
  previous: Int32Array,
  stream: Stream,
): void {
  for (let first = 0; first < row.length; first += 32) {
    for (let heads = tossCoins(stream) & lowBits(row.length - first); heads !== 0; heads &= heads - 1) {
      const x = first + lowestBitIndex(heads)
      const isAlone = next[x] === x
      if (isAlone) continue
      splice(next, previous, x, previous[x])
      row[x] &= ~SOUTH
      below[x] &= ~NORTH
    }
  }
}

function report(row: Uint8Array, start: number, onOpen: OnOpen): void {
  for (const side of [EAST, SOUTH]) {
    for (let x = 0; x < row.length; x++) if (row[x] & side) onOpen(start + x, side)
  }
}

/** Works a row at a time, remembering only which cells of that row connect: very fast, with an even texture. */
export const eller: Algorithm = {
  name: 'eller',
  takesMask: false,
  carve({ cells, width, stream, onOpen }): void {
    const next = new Int32Array(width).map((_, x) => x)
    const previous = next.slice()
    const lastRow = cells.length - width
    cells
      .fill(SOUTH, 0, width)
      .fill(NORTH | SOUTH, width)
      .fill(lastRow > 0 ? NORTH : 0, lastRow)
    for (let start = 0, row = cells.subarray(0, width); start <= lastRow; start += width) {
      const below = cells.subarray(start + width, start + 2 * width)
      joinColumns(row, next, previous, stream, start === lastRow)
      if (start < lastRow) cutColumns(row, below, next, previous, stream)
      if (onOpen) report(row, start, onOpen)
      row = below
    }
  },
}
