import { randomBits } from '../random/stream.js'
import { type Algorithm, open } from '../square/carving.js'
import { NORTH, WEST } from '../square/sides.js'

/** Opens each cell to the north or the west. Fast, with a diagonal grain and two straight edges. */
export const binaryTree: Algorithm = {
  name: 'binaryTree',
  takesMask: false,
  carve(carving): void {
    const { cells, width, stream } = carving
    for (let x = 1; x < width; x++) open(carving, x, WEST)
    for (let row = width; row < cells.length; row += width) {
      open(carving, row, NORTH)
      for (let x = 1; x < width; x++) {
        // No processor can predict a branch on a coin: with one, this takes 1.8 times as long.
        open(carving, row + x, NORTH + (randomBits(stream) & 1) * (WEST - NORTH))
      }
    }
  },
}
