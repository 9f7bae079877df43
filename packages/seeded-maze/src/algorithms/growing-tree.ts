import { randomBelow, randomBits, type Stream } from '../random/stream.js'
import { type Algorithm, open } from '../square/carving.js'
import { chooseCell, chooseSide } from '../square/choose.js'
import { neighbourSides, visit } from '../square/inner-sides.js'

/** How far back a random choice reaches. Older cells of a large maze have left the processor's cache. */
const RECENT = 4096

/** Which of `size` cells, oldest first, grows next. */
export function chooseActive(stream: Stream, size: number): number {
  return (randomBits(stream) & 3) === 0 ? size - 1 - randomBelow(stream, Math.min(size, RECENT)) : size - 1
}

/**
 * Grows from its newest cell three times in four, else from a random one of the newest 4,096: between `backtracker`
 * and `prim`.
 */
export const growingTree: Algorithm = {
  name: 'growingTree',
  takesMask: true,
  carve(carving): void {
    const { cells, width, stream } = carving
    const unvisited = neighbourSides(cells, width)
    const active = new Int32Array(cells.length)
    active[0] = chooseCell(stream, cells)
    visit(unvisited, width, active[0])
    for (let size = 1; size > 0; ) {
      const index = chooseActive(stream, size)
      const cell = active[index]
      const sides = unvisited[cell]
      if (sides === 0) {
        active[index] = active[--size]
      } else {
        const next = open(carving, cell, chooseSide(stream, sides))
        visit(unvisited, width, next)
        active[size++] = next
      }
    }
  },
}
