import type { Algorithm } from '../algorithm.js'
import { open } from '../open.js'
import { NORTH, stepsFor, WEST } from '../sides.js'
import { randomBits } from '../stream.js'

/** Opens each cell to the north or the west. Fast, with a diagonal grain and two straight edges. */
export const binaryTree: Algorithm = {
  name: 'binaryTree',
  takesMask: false,
  carve(cells, width, stream, onOpen): void {
    const steps = stepsFor(width)
    for (let x = 1; x < width; x++) open(cells, steps, x, WEST, onOpen)
    for (let row = width; row < cells.length; row += width) {
      open(cells, steps, row, NORTH, onOpen)
      for (let x = 1; x < width; x++)
        open(cells, steps, row + x, NORTH + (randomBits(stream) & 1) * (WEST - NORTH), onOpen)
    }
  },
}
