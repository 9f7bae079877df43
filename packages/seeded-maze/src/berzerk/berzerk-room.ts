import { checkCoordinate } from '../check.js'
import { Maze } from '../square/maze.js'
import { EAST, NORTH, SOUTH, WEST } from '../square/sides.js'
import type { Rect, Side } from '../types.js'
import { CELL_HEIGHT, CELL_WIDTH, COLUMNS, ROOM_LEFT, ROWS, WALL } from './berzerk-cells.js'

/** One room of Berzerk. Its rectangles are in arcade pixels, from the top left of a 256 × 224 screen. */
export interface BerzerkRoom {
  /** The way each pillar's wall runs, as `N`, `S`, `E` or `W`: the top row from the left, then the bottom row. */
  pillars: string
  /** The eight pieces of the outer wall, then the eight pillars' walls in the order of `pillars`. */
  walls: Rect[]
  /** The gaps in the outer wall. An inner wall can cover the first 4 pixels of the north or south one. */
  doors: Record<Side, Rect>
  /**
   * The same room as 5 × 3 cells, with its four doors open. A cell is 48 × 68 pixels, and cell x, y begins at
   * `8 + 48 * x`, `68 * y`. Its north and west walls cover its first 4 pixels, but the room's west wall lies just
   * outside, at 4 to 7.
   */
  maze: Maze
}

function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height }
}

/** The arcade's random number generator. */
function advance(state: number): number {
  return (state * 7 + 0x3153) & 0xffff
}

/**
 * The room that the arcade game Berzerk builds at x, y. They are any integers, and wrap at 256. The room to the north
 * is at y - 1.
 */
export function berzerkRoom(x: number, y: number): BerzerkRoom {
  checkCoordinate('x', x)
  checkCoordinate('y', y)
  const walls = [
    ...[0, 204].flatMap((top) => [rect(4, top, 100, 4), rect(152, top, 100, 4)]),
    ...[4, 248].flatMap((left) => [rect(left, 0, 4, 72), rect(left, 136, 4, 72)]),
  ]
  const maze = new Maze(COLUMNS, ROWS)
  const { cells } = maze
  // The open sides of each cell, as in `Maze.cells`, in a room with its doors and no inner walls.
  cells.set([6, 14, 15, 14, 12, 15, 15, 15, 15, 15, 3, 11, 15, 11, 9])

  // The generator starts from the low bytes of the room's place.
  let state = (y & 255) * 256 + (x & 255)
  let pillars = ''
  for (let pillar = 0; pillar < 8; pillar++) {
    state = advance(advance(state))
    const way = 'NSEW'[(state >> 8) & 3]
    pillars += way
    // The wall lies along the east or the south side of this cell.
    const column = (pillar % 4) + (way === 'E' ? 1 : 0)
    const row = Math.floor(pillar / 4) + (way === 'S' ? 1 : 0)
    const cell = row * COLUMNS + column
    if (way === 'N' || way === 'S') {
      walls.push(rect(ROOM_LEFT + (column + 1) * CELL_WIDTH, row * CELL_HEIGHT, WALL, CELL_HEIGHT + WALL))
      cells[cell] &= ~EAST
      cells[cell + 1] &= ~WEST
    } else {
      walls.push(rect(ROOM_LEFT + column * CELL_WIDTH, (row + 1) * CELL_HEIGHT, CELL_WIDTH, WALL))
      cells[cell] &= ~SOUTH
      cells[cell + COLUMNS] &= ~NORTH
    }
  }

  const doors = {
    north: rect(104, 0, 48, 4),
    east: rect(248, 72, 4, 64),
    south: rect(104, 204, 48, 4),
    west: rect(4, 72, 4, 64),
  }
  return { pillars, walls, doors, maze }
}
