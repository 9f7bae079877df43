import { type Algorithm, open } from '../square/carving.js'
import { chooseSide } from '../square/choose.js'
import { neighbourSides, visit } from '../square/inner-sides.js'

/** Walks until stuck, then hunts from the top for a cell to go on from: winding, with few dead ends. */
export const huntAndKill: Algorithm = {
  name: 'huntAndKill',
  takesMask: true,
  carve(carving): void {
    const { cells, width, steps, stream } = carving
    const neighbours = neighbourSides(cells, width)
    const unvisited = neighbours.slice()
    const first = cells.indexOf(0)
    visit(unvisited, width, first)
    // Round a mask, the hunt passes cells that have no visited neighbour yet. Noting each when a walk comes
    // beside it saves hunting from the top again.
    const passed: number[] = []

    for (let hunt = first + 1; hunt < cells.length || passed.length > 0; ) {
      let cell = passed.pop() ?? hunt++
      const towardsMaze = neighbours[cell] & ~unvisited[cell]
      if (cells[cell] !== 0 || towardsMaze === 0) continue
      open(carving, cell, chooseSide(stream, towardsMaze))
      for (;;) {
        visit(unvisited, width, cell)
        const sides = unvisited[cell]
        if (sides === 0) break
        if (cell - width < hunt) {
          for (let side = 1; side <= sides; side <<= 1) {
            if (sides & side && cell + steps[side] < hunt) passed.push(cell + steps[side])
          }
        }
        cell = open(carving, cell, chooseSide(stream, sides))
      }
    }
  },
}
