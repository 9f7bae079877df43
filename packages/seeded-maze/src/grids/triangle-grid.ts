import { checkObject, fail } from '@retro/core'
import { checkSize } from '../check.js'
import { cellAt } from '../square/cells.js'
import type { Cell } from '../types.js'
import { type Corner, cellInRows, type Grid, type GridSize, MAX_GRID_CELLS } from './grid.js'

/** Longer than 1, so that corridors look about as wide as those of squares. */
const SIDE = 1.5
/** The height of a triangle with that side. */
const ROW = 1.299038105676658

/**
 * Triangles that point up and down in turn, numbered row by row; the first points up. Each takes half its width, so
 * a square picture needs 1.7 times as many columns as rows. A single column has at most two rows.
 */
export function triangleGrid(options: GridSize): Grid {
  const { width, height } = checkObject('options', options)
  checkSize(width, height, MAX_GRID_CELLS)
  if (width === 1 && height > 2) fail('width', '2 or more, to join more than two rows', width, true)
  const size = { width, height }
  const pointsUp = ({ x, y }: Cell): boolean => (x + y) % 2 === 0
  return {
    size: width * height,
    recipe: { kind: 'triangle', width, height },
    neighbours(cell): number[] {
      const place = cellAt(cell, width)
      const { x, y } = place
      const west = cellInRows(size, x - 1, y)
      const east = cellInRows(size, x + 1, y)
      return pointsUp(place)
        ? [east, cellInRows(size, x, y + 1), west]
        : [west, cellInRows(size, x, y - 1), east]
    },
    outline(cell): Corner[] {
      const place = cellAt(cell, width)
      const turn = pointsUp(place) ? 1 : -1
      const middle = ((place.x + 1) * SIDE) / 2
      const tip = (place.y + (1 - turn) / 2) * ROW
      const base = (place.y + (1 + turn) / 2) * ROW
      return [
        { x: middle, y: tip },
        { x: middle + (turn * SIDE) / 2, y: base },
        { x: middle - (turn * SIDE) / 2, y: base },
      ]
    },
    // From side to side, a path along a row is straight. By way of the centres it would zigzag.
    bends: () => [],
  }
}
