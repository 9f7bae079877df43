import { randomBelow, tossCoin } from '../random/stream.js'
import { type Algorithm, open } from '../square/carving.js'
import { EAST, NORTH } from '../square/sides.js'

/** Cuts each row into runs and opens each run northwards once. The top row is one corridor. */
export const sidewinder: Algorithm = {
  name: 'sidewinder',
  takesMask: false,
  carve(carving): void {
    const { cells, width, stream } = carving
    for (let x = 0; x + 1 < width; x++) open(carving, x, EAST)
    for (let row = width; row < cells.length; row += width) {
      const last = row + width - 1
      for (let cell = row, runStart = row; cell <= last; cell++) {
        if (cell < last && tossCoin(stream)) {
          open(carving, cell, EAST)
        } else {
          open(carving, runStart + randomBelow(stream, cell - runStart + 1), NORTH)
          runStart = cell + 1
        }
      }
    }
  },
}
