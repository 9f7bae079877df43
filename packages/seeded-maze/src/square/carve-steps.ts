import { MAX_LISTED_CELLS } from '../check.js'
import { createStream, MAZE_KEY } from '../random/stream.js'
import type { Opening } from '../types.js'
import { carve, type MazeOptions, readPlan } from './generate-maze.js'
import { lowestBitIndex, SIDES } from './sides.js'

/**
 * The openings of `generateMaze(options)` in the order they are made, those of `braid` last.
 * For mazes of at most 2^24 cells.
 */
export function carveSteps(options: MazeOptions): Opening[] {
  const plan = readPlan(options, MAX_LISTED_CELLS)
  const { width } = plan
  const steps: Opening[] = []
  carve(plan, createStream(MAZE_KEY, plan.seed), (cell, side) => {
    steps.push({ x: cell % width, y: Math.floor(cell / width), side: SIDES[lowestBitIndex(side)] })
  })
  return steps
}
