import { randomBits } from '../random/stream.js'
import { type Algorithm, open } from '../square/carving.js'
import { chooseCell } from '../square/choose.js'
import { neighbourSides } from '../square/inner-sides.js'
import { GAP } from '../square/sides.js'
import { walkBudget, walkTooLong } from './walk-budget.js'

/**
 * Joins loop-erased random walks: every possible maze is equally likely, unless there is symmetry, wrap, a hall or
 * `pieces: 'each'`. It throws after 400 million steps plus 500 a cell, which only long thin shapes need.
 */
export const wilson: Algorithm = {
  name: 'wilson',
  takesMask: true,
  carve(carving): void {
    const { cells, width, steps, stream } = carving
    const neighbours = neighbourSides(cells, width)
    // Only the last exit from each cell is kept, which erases the walk's loops.
    const exits = new Uint8Array(cells.length)
    const root = chooseCell(stream, cells)
    // A step takes two random bits, so one draw serves sixteen.
    let bits = 0
    let bitsLeft = 0
    let drawsLeft = (walkBudget(cells.length) / 16) | 0

    for (let start = 0; start < cells.length; start++) {
      if (cells[start] === GAP) continue
      let end = start
      // A cell is in the maze once it has an open side.
      while (cells[end] === 0 && end !== root) {
        if (bitsLeft === 0) {
          // A `throw` in this loop would slow it by a quarter.
          if (--drawsLeft < 0) break
          bits = randomBits(stream)
          bitsLeft = 32
        }
        const side = 1 << (bits & 3)
        bits >>= 2
        bitsLeft -= 2
        if ((neighbours[end] & side) === 0) continue
        exits[end] = side
        end += steps[side]
      }
      if (drawsLeft < 0) throw walkTooLong(cells.length)
      for (let cell = start; cell !== end; ) cell = open(carving, cell, exits[cell])
    }
  },
}
