import { checkObject } from '@retro/core'
import { checkCoordinate, checkSide } from '../check.js'
import type { Cell, Side } from '../types.js'

const STEPS: Record<Side, Cell> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
}

/**
 * A new cell, one step to that side: north is y - 1. It knows no maze, so it may lie behind a wall or off the
 * grid, and it steps between chunks and rooms too.
 */
export function neighbour(cell: Cell, side: Side): Cell {
  checkObject('cell', cell)
  checkCoordinate('cell.x', cell.x)
  checkCoordinate('cell.y', cell.y)
  checkSide('side', side)
  return { x: cell.x + STEPS[side].x, y: cell.y + STEPS[side].y }
}
