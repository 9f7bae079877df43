import type { Algorithm } from '../algorithm.js'
import { open } from '../open.js'
import { EAST, NORTH, stepsFor } from '../sides.js'
import { randomBelow, randomBits } from '../stream.js'

/** Cuts each row into runs and opens each run northwards once. The top row is one corridor. */
export const sidewinder: Algorithm = {
  name: 'sidewinder',
  takesMask: false,
  carve(cells, width, stream, onOpen): void {
    const steps = stepsFor(width)
    for (let x = 0; x + 1 < width; x++) open(cells, steps, x, EAST, onOpen)
    for (let row = width; row < cells.length; row += width) {
      const last = row + width - 1
      for (let cell = row, runStart = row; cell <= last; cell++) {
        if (cell < last && randomBits(stream) < 0) {
          open(cells, steps, cell, EAST, onOpen)
        } else {
          open(cells, steps, runStart + randomBelow(stream, cell - runStart + 1), NORTH, onOpen)
          runStart = cell + 1
        }
      }
    }
  },
}
