import { checkMaze } from '../square/check-maze.js'
import type { Maze } from '../square/maze.js'
import { EAST, GAP, NORTH, SOUTH, WEST } from '../square/sides.js'

/** A maze whose walls are as thick as its corridors. */
export interface Tiles {
  /** In tiles: twice the maze's width, plus 1. */
  width: number
  /** In tiles: twice the maze's height, plus 1. */
  height: number
  /** Row by row: 1 for wall, 0 for floor. */
  data: Uint8Array
}

/** 1 if that side of the cell is a wall, or else 0. */
function tileAt(cell: number, side: number): number {
  return Number((cell & side) === 0)
}

/** Given solid wall, clears each cell and its open sides. */
function clearFloor(data: Uint8Array, cells: Uint8Array, columns: number): void {
  const width = 2 * columns + 1
  for (let x = 0; x < columns; x++) data[2 * x + 1] = tileAt(cells[x], NORTH)
  for (let first = 0, tile = width + 1; first < cells.length; first += columns, tile += width + 1) {
    data[tile - 1] = tileAt(cells[first], WEST)
    for (let index = first; index < first + columns; index++, tile += 2) {
      const cell = cells[index]
      if (cell !== GAP) {
        data[tile] = 0
        data[tile + 1] = tileAt(cell, EAST)
        data[tile + width] = tileAt(cell, SOUTH)
        continue
      }
      // A door into a gap is recorded only in the cell on its other side.
      if (index + 1 < first + columns) data[tile + 1] = tileAt(cells[index + 1], WEST)
      if (index + columns < cells.length) data[tile + width] = tileAt(cells[index + columns], NORTH)
    }
  }
}

/** The maze as wall and floor tiles. Cell x, y is tile 2x + 1, 2y + 1; a gap in the mask is solid wall. */
export function toTiles(maze: Maze): Tiles {
  checkMaze(maze)
  const width = 2 * maze.width + 1
  const height = 2 * maze.height + 1
  const data = new Uint8Array(width * height).fill(1)
  clearFloor(data, maze.cells, maze.width)
  return { width, height, data }
}
