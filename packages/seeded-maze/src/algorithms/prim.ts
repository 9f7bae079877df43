import { randomBelow } from '../random/stream.js'
import { type Algorithm, open } from '../square/carving.js'
import { chooseCell, chooseSide } from '../square/choose.js'
import { neighbourSides, visit } from '../square/inner-sides.js'
import { firstSide, opposite } from '../square/sides.js'

/** Grows outwards from one cell, adding a random neighbour each time: direct routes and very many dead ends. */
export const prim: Algorithm = {
  name: 'prim',
  takesMask: true,
  carve(carving): void {
    const { cells, width, steps, stream } = carving
    const unvisited = neighbourSides(cells, width)
    // For a cell beside the maze, the sides on which the maze lies.
    const towardsMaze = new Uint8Array(cells.length)
    const frontier = new Int32Array(cells.length)
    let size = 0
    for (let cell = chooseCell(stream, cells); ; ) {
      visit(unvisited, width, cell)
      for (let sides = unvisited[cell]; sides !== 0; sides &= sides - 1) {
        const side = firstSide(sides)
        const next = cell + steps[side]
        if (towardsMaze[next] === 0) frontier[size++] = next
        towardsMaze[next] |= opposite(side)
      }
      if (size === 0) return
      const index = randomBelow(stream, size)
      cell = frontier[index]
      frontier[index] = frontier[--size]
      open(carving, cell, chooseSide(stream, towardsMaze[cell]))
    }
  },
}
