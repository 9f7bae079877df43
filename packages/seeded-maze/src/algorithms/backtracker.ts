import type { Algorithm } from '../algorithm.js'
import { chooseCell, chooseSide } from '../choose.js'
import { neighbourSides, visit } from '../inner-sides.js'
import { open } from '../open.js'
import { stepsFor } from '../sides.js'

/** Walks at random and backs up when stuck: long winding corridors and few dead ends. The default. */
export const backtracker: Algorithm = {
  name: 'backtracker',
  takesMask: true,
  carve(cells, width, stream, onOpen): void {
    const steps = stepsFor(width)
    const unvisited = neighbourSides(cells, width)
    // The cells passed with a choice left. Memory is committed only as deep as this gets.
    const forks = new Int32Array(cells.length)
    let depth = 0
    let cell = chooseCell(stream, cells)
    visit(unvisited, width, cell)
    for (;;) {
      const sides = unvisited[cell]
      if (sides !== 0) {
        const side = chooseSide(stream, sides)
        forks[depth] = cell
        // Adds 1 if other sides remain, without a branch to mispredict.
        depth += (side - sides) >>> 31
        cell = open(cells, steps, cell, side, onOpen)
        visit(unvisited, width, cell)
      } else if (depth > 0) {
        cell = forks[--depth]
      } else {
        return
      }
    }
  },
}
