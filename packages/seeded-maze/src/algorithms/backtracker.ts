import { type Algorithm, open } from '../square/carving.js'
import { chooseCell, chooseSide } from '../square/choose.js'
import { neighbourSides, visit } from '../square/inner-sides.js'

/** Walks at random and backs up when stuck: long winding corridors and few dead ends. The default. */
export const backtracker: Algorithm = {
  name: 'backtracker',
  takesMask: true,
  carve(carving): void {
    const { cells, width, stream } = carving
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
        if (sides !== side) forks[depth++] = cell
        cell = open(carving, cell, side)
        visit(unvisited, width, cell)
      } else if (depth > 0) {
        cell = forks[--depth]
      } else {
        return
      }
    }
  },
}
