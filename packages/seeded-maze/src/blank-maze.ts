import { checkObject, fail } from './check.js'
import { Maze } from './maze.js'
import { GAP } from './sides.js'

/** Which cells a maze has. */
export interface MazeShape {
  /** In cells, from 1. A maze has at most 2^26 cells. */
  width: number
  /** In cells, from 1. */
  height: number
  /** Whether the cell exists; asked once for each. The cells must form one piece. Default: all exist. */
  mask?: (x: number, y: number) => boolean
}

/** A maze with every wall standing, on which to play back `carveSteps` with `openWall`. */
export function blankMaze(shape: MazeShape): Maze {
  checkObject('options', shape)
  const { width, height, mask } = shape
  const maze = new Maze(width, height)
  if (mask === undefined) return maze
  if (typeof mask !== 'function') fail('mask', 'a function', mask)

  const { cells } = maze
  const unreached = cells.map((_, cell) => (mask(cell % width, Math.floor(cell / width)) ? 1 : 0))
  cells.set(unreached.map((exists) => (exists ? 0 : GAP)))
  let pieces = 0
  for (let start = unreached.indexOf(1); start >= 0; start = unreached.indexOf(1, start)) {
    pieces++
    erasePiece(unreached, width, start)
  }
  if (pieces !== 1) throw new RangeError(`mask must be one connected piece, got ${pieces} pieces`)
  return maze
}

function erasePiece(grid: Uint8Array, width: number, start: number): void {
  const stack: number[] = []
  const erase = (cell: number): void => {
    if (grid[cell]) stack.push(cell)
    grid[cell] = 0
  }
  erase(start)
  for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
    erase(cell - width)
    erase(cell + width)
    if (cell % width > 0) erase(cell - 1)
    if (cell % width < width - 1) erase(cell + 1)
  }
}
