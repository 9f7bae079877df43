import type { Algorithm } from '../algorithm.js'
import { chooseSide } from '../choose.js'
import { neighbourSides, visit } from '../neighbours.js'
import { open } from '../open.js'
import { GAP, stepsFor } from '../sides.js'

/** Walks until stuck, then hunts from the top for a place to go on: winding, with the fewest dead ends. */
export const huntAndKill: Algorithm = {
  name: 'huntAndKill',
  takesMask: true,
  carve(cells, width, stream, onOpen): void {
    const steps = stepsFor(width)
    const unvisited = neighbourSides(cells, width)
    const first = cells.indexOf(0)
    visit(unvisited, width, first)
    // Round a mask, a walk can reach cells that the hunt has passed. Noting them saves hunting from the top again.
    const starts: number[] = []

    for (let hunt = first; hunt < cells.length; hunt++) {
      if (hunt !== first && (cells[hunt] === 0 || cells[hunt] === GAP)) continue
      for (let start: number | undefined = hunt; start !== undefined; start = starts.pop()) {
        while (unvisited[start] !== 0) {
          let cell = start
          do {
            cell = open(cells, steps, cell, chooseSide(stream, unvisited[cell]), onOpen)
            visit(unvisited, width, cell)
            if (cell < hunt) starts.push(cell)
          } while (unvisited[cell] !== 0)
        }
      }
    }
  },
}
