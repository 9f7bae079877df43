import type { Algorithm } from '../algorithm.js'
import { open } from '../open.js'
import { EAST, SOUTH, stepsFor } from '../sides.js'
import { randomBelow, randomBits } from '../stream.js'

/** Splits the grid in two with one door between, then each part likewise: long walls and nested rooms. */
export const division: Algorithm = {
  name: 'division',
  takesMask: false,
  carve(cells, rowLength, stream, onOpen): void {
    const steps = stepsFor(rowLength)
    // Three numbers for each area still to split: its north-west cell, its width and its height.
    const areas = [0, rowLength, cells.length / rowLength]
    while (areas.length > 0) {
      const height = areas.pop() as number
      const width = areas.pop() as number
      const corner = areas.pop() as number
      if (width === 1) {
        for (let y = 0; y + 1 < height; y++) open(cells, steps, corner + y * rowLength, SOUTH, onOpen)
      } else if (height === 1) {
        for (let x = 0; x + 1 < width; x++) open(cells, steps, corner + x, EAST, onOpen)
      } else if (width > height || (width === height && randomBits(stream) < 0)) {
        const west = 1 + randomBelow(stream, width - 1)
        open(cells, steps, corner + randomBelow(stream, height) * rowLength + west - 1, EAST, onOpen)
        areas.push(corner + west, width - west, height, corner, west, height)
      } else {
        const north = 1 + randomBelow(stream, height - 1)
        open(cells, steps, corner + (north - 1) * rowLength + randomBelow(stream, width), SOUTH, onOpen)
        areas.push(corner + north * rowLength, width, height - north, corner, width, north)
      }
    }
  },
}
