import { carve } from './carve.js'
import { checkSize, MAX_LISTED_CELLS } from './check.js'
import { type MazeOptions, mazeStream } from './generate-maze.js'
import { SIDES } from './sides.js'
import type { Opening } from './types.js'

/**
 * The openings of `generateMaze(options)` in the order they are made, those of `braid` last.
 * For mazes of at most 2^24 cells.
 */
export function carveSteps(options: MazeOptions): Opening[] {
  const stream = mazeStream(options)
  const { width, height } = options
  checkSize(width, height, MAX_LISTED_CELLS)
  const steps: Opening[] = []
  carve(options, stream, (cell, side) => {
    steps.push({ x: cell % width, y: Math.floor(cell / width), side: SIDES[31 - Math.clz32(side)] })
  })
  return steps
}
