import { checkFunction, checkObject } from '@retro/core'
import { createSearch, floodPieces } from '../queries/flood.js'
import { Maze } from './maze.js'
import { ALL_SIDES, GAP } from './sides.js'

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
  const { width, height, mask } = checkObject('options', shape)
  const maze = new Maze(width, height)
  if (mask === undefined) return maze
  checkFunction('mask', mask)

  const { cells } = maze
  cells.set(cells.map((_, cell) => (mask(cell % width, Math.floor(cell / width)) ? 0 : GAP)))
  const throughWalls = createSearch(maze, new Uint8Array(cells.length).fill(ALL_SIDES))
  let pieces = 0
  floodPieces(throughWalls, cells, () => pieces++)
  if (pieces !== 1) throw new RangeError(`mask must be one connected piece, got ${pieces} pieces`)
  return maze
}
