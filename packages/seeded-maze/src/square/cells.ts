import type { Axes, Cell } from '../types.js'
import { EAST, GAP, NORTH, SOUTH, WEST } from './sides.js'

/** The part of a `Maze` that says which cells lie beside which. */
export interface Layout {
  width: number
  height: number
  cells: Uint8Array
  wrap?: Axes
}

/** The cell with that index, counted row by row. */
export function cellAt(index: number, width: number): Cell {
  const y = (index / width) | 0
  return { x: index - y * width, y }
}

/** The index of the cell behind a side's bit, whether or not there is a wall, or -1 if there is no such cell. */
export function cellBeyond(
  { width, height, cells, wrap }: Layout,
  x: number,
  y: number,
  side: number,
): number {
  let column = x + Number(side === EAST) - Number(side === WEST)
  let row = y + Number(side === SOUTH) - Number(side === NORTH)
  if (wrap?.includes('x')) column = (column + width) % width
  if (wrap?.includes('y')) row = (row + height) % height
  const next = row * width + column
  const isOnGrid = column >= 0 && column < width && row >= 0 && row < height
  return isOnGrid && cells[next] !== GAP ? next : -1
}

/** Visits each place for a wall between two cells once, from the cell to its west or north. */
export function forEachWall(maze: Layout, visit: (cell: number, side: number, next: number) => void): void {
  const { width, height, cells } = maze
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (let side = EAST; side <= SOUTH && cells[y * width + x] < GAP; side *= 2) {
        const next = cellBeyond(maze, x, y, side)
        if (next >= 0) visit(y * width + x, side, next)
      }
    }
  }
}
