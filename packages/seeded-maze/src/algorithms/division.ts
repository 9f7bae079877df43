import { randomBelow, tossCoin } from '../random/stream.js'
import { type Algorithm, open } from '../square/carving.js'
import { EAST, SOUTH } from '../square/sides.js'

/** Splits the grid in two with one door between, then each part likewise: long walls and nested rooms. */
export const division: Algorithm = {
  name: 'division',
  takesMask: false,
  carve(carving): void {
    const { cells, width: rowLength, stream } = carving
    // Three numbers for each area still to split: its north-west cell, its width and its height.
    const areas = [0, rowLength, cells.length / rowLength]
    while (areas.length > 0) {
      const height = areas.pop() as number
      const width = areas.pop() as number
      const corner = areas.pop() as number
      if (width === 1) {
        for (let y = 0; y + 1 < height; y++) open(carving, corner + y * rowLength, SOUTH)
      } else if (height === 1) {
        for (let x = 0; x + 1 < width; x++) open(carving, corner + x, EAST)
      } else if (width > height || (width === height && tossCoin(stream))) {
        const west = 1 + randomBelow(stream, width - 1)
        open(carving, corner + randomBelow(stream, height) * rowLength + west - 1, EAST)
        areas.push(corner + west, width - west, height, corner, west, height)
      } else {
        const north = 1 + randomBelow(stream, height - 1)
        open(carving, corner + (north - 1) * rowLength + randomBelow(stream, width), SOUTH)
        areas.push(corner + north * rowLength, width, height - north, corner, width, north)
      }
    }
  },
}
