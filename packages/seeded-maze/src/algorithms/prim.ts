import type { Algorithm } from '../algorithm.js'
import { chooseCell, chooseSide } from '../choose.js'
import { neighbourSides, visit } from '../inner-sides.js'
import { open } from '../open.js'
import { opposite, stepsFor } from '../sides.js'
import { randomBelow } from '../stream.js'

/** Grows outwards from one cell, adding a random neighbour each time: direct routes and very many dead ends. */
export const prim: Algorithm = {
  name: 'prim',
  takesMask: true,
  carve(cells, width, stream, onOpen): void {
    const steps = stepsFor(width)
    const unvisited = neighbourSides(cells, width)
    // For a cell beside the maze, the sides on which the maze lies.
    const towardsMaze = new Uint8Array(cells.length)
    const frontier = new Int32Array(cells.length)
    let size = 0
    for (let cell = chooseCell(stream, cells); ; ) {
      visit(unvisited, width, cell)
      for (let sides = unvisited[cell]; sides !== 0; sides &= sides - 1) {
        const side = sides & -sides
        const next = cell + steps[side]
        frontier[size] = next
        // Adds 1 if the cell is new to the frontier, without a branch to mispredict.
        size += (towardsMaze[next] - 1) >>> 31
        towardsMaze[next] |= opposite(side)
      }
      if (size === 0) return
      const index = randomBelow(stream, size)
      cell = frontier[index]
      frontier[index] = frontier[--size]
      open(cells, steps, cell, chooseSide(stream, towardsMaze[cell]), onOpen)
    }
  },
}
