import { checkObject } from '@retro/core'
import { checkSize } from '../check.js'
import { cellAt } from '../square/cells.js'
import type { Point } from '../types.js'
import { type Corner, cellInRows, type Grid, type GridSize, MAX_GRID_CELLS } from './grid.js'

/** From a hexagon's centre to its corners, when its centre is 1 from its neighbours'. */
const REACH = 0.5773502691896258
const CORNERS = [
  [0, -1],
  [0.5, -0.5],
  [0.5, 0.5],
  [0, 1],
  [-0.5, 0.5],
  [-0.5, -0.5],
]

/**
 * Hexagons with a point at the top, numbered row by row, with odd rows half a cell to the right. Sides run clockwise
 * from the north-east one.
 */
export function hexGrid(options: GridSize): Grid {
  const { width, height } = checkObject('options', options)
  checkSize(width, height, MAX_GRID_CELLS)
  const size = { width, height }
  const centre = (cell: number): Point => {
    const { x, y } = cellAt(cell, width)
    return { x: x + 0.5 + (y % 2) / 2, y: (1 + 1.5 * y) * REACH }
  }
  return {
    size: width * height,
    recipe: { kind: 'hex', width, height },
    centre,
    neighbours(cell): number[] {
      const { x, y } = cellAt(cell, width)
      const right = x + (y % 2)
      return [
        cellInRows(size, right, y - 1),
        cellInRows(size, x + 1, y),
        cellInRows(size, right, y + 1),
        cellInRows(size, right - 1, y + 1),
        cellInRows(size, x - 1, y),
        cellInRows(size, right - 1, y - 1),
      ]
    },
    outline(cell): Corner[] {
      const { x, y } = centre(cell)
      return CORNERS.map(([across, down]) => ({ x: x + across, y: y + down * REACH }))
    },
  }
}
