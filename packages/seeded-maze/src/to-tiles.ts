import { checkMaze } from './check-maze.js'
import type { Maze } from './maze.js'
import { EAST, GAP, NORTH, SOUTH, WEST } from './sides.js'

/** A maze whose walls are as thick as its corridors. */
export interface Tiles {
  /** In tiles: twice the maze's width, plus 1. */
  width: number
  /** In tiles: twice the maze's height, plus 1. */
  height: number
  /** Row by row: 1 for wall, 0 for floor. */
  data: Uint8Array
}

function fillTiles(data: Uint8Array, cells: Uint8Array, columns: number): void {
  const width = 2 * columns + 1
  // Two neighbouring tiles go in one little-endian write: the low byte is the western one.
  const pairs = new DataView(data.buffer)
  data.fill(1, 0, width)
  for (let x = 0; x < columns; x++) if (cells[x] & NORTH) data[2 * x + 1] = 0
  for (let first = 0, tile = width; first < cells.length; first += columns, tile += width) {
    data[tile] = cells[first] & WEST ? 0 : 1
    data[tile + width] = 1
    tile++
    for (let index = first; index < first + columns; index++, tile += 2) {
      const cell = cells[index]
      pairs.setUint16(tile, (cell >> 4) | ((~cell & EAST) << 7), true)
      pairs.setUint16(tile + width, ((~cell & SOUTH) >> 2) | 0x100, true)
    }
  }
  // A door into a gap is recorded on one side only.
  for (let gap = cells.indexOf(GAP); gap >= 0; gap = cells.indexOf(GAP, gap + 1)) {
    const x = gap % columns
    const tile = (2 * ((gap - x) / columns) + 1) * width + 2 * x + 1
    if (x + 1 < columns && cells[gap + 1] & WEST) data[tile + 1] = 0
    if (gap + columns < cells.length && cells[gap + columns] & NORTH) data[tile + width] = 0
  }
}

/** The maze as wall and floor tiles. Cell x, y is tile 2x + 1, 2y + 1; a gap in the mask is solid wall. */
export function toTiles(maze: Maze): Tiles {
  checkMaze(maze)
  const width = 2 * maze.width + 1
  const height = 2 * maze.height + 1
  const data = new Uint8Array(width * height)
  fillTiles(data, maze.cells, maze.width)
  return { width, height, data }
}
