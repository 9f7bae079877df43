import { checkFinite, checkInteger, checkObject } from '@retro/core'
import type { Cell, Point } from '../types.js'

export const COLUMNS = 5
export const ROWS = 3
// In arcade pixels. A cell's north and west walls cover its first rows and columns of pixels.
export const CELL_WIDTH = 48
export const CELL_HEIGHT = 68
export const ROOM_LEFT = 8
export const WALL = 4

function listCells(): readonly Readonly<Cell>[] {
  const cellAt = (index: number): Cell => ({ x: index % COLUMNS, y: Math.floor(index / COLUMNS) })
  return Object.freeze(Array.from({ length: COLUMNS * ROWS }, (_, index) => Object.freeze(cellAt(index))))
}

/** The 5 × 3 cells of a Berzerk room, row by row, which is the order of `distances`. */
export const BERZERK_CELLS = /* @__PURE__ */ listCells()

/** The middle of the floor of a cell of a Berzerk room, in arcade pixels. */
export function berzerkCellCentre(cell: Cell): Point {
  checkObject('cell', cell)
  const left = ROOM_LEFT + checkInteger('cell.x', cell.x, 0, COLUMNS - 1) * CELL_WIDTH
  const top = checkInteger('cell.y', cell.y, 0, ROWS - 1) * CELL_HEIGHT
  return { x: left + (WALL + CELL_WIDTH) / 2, y: top + (WALL + CELL_HEIGHT) / 2 }
}

/** The cell of a Berzerk room whose centre is nearest to a point in arcade pixels, which may lie outside the room. */
export function berzerkCellAt(point: Point): Cell {
  checkObject('point', point)
  const column = (checkFinite('point.x', point.x) - ROOM_LEFT - WALL / 2) / CELL_WIDTH
  const row = (checkFinite('point.y', point.y) - WALL / 2) / CELL_HEIGHT
  const within = (place: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(place)))
  return { x: within(column, COLUMNS), y: within(row, ROWS) }
}
