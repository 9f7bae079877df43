import { checkInteger } from '@retro/core'
import { createStream, MAZE_KEY } from '../random/stream.js'
import type { Opening } from '../types.js'
import { blankMaze } from './blank-maze.js'
import { carve, type MazeOptions, readPlan } from './generate-maze.js'
import { lowestBitIndex, SIDES } from './sides.js'

/** Each step is an object, and more would not fit a heap of 512 MB. */
const MAX_CELLS = 1 << 22

/**
 * The openings of `generateMaze(options)` in the order they are made, those of `braid` last.
 * For mazes of at most 2^22 cells, in which a hall's count twice.
 */
export function carveSteps(options: MazeOptions): Opening[] {
  const plan = readPlan(options, MAX_CELLS)
  const { width, height } = plan
  if (plan.halls) {
    const { halls } = blankMaze({ ...plan, mask: undefined })
    const count = halls.reduce((sum, hall) => sum + hall.width * hall.height, width * height)
    checkInteger('width * height plus the cells of halls', count, 1, MAX_CELLS)
  }
  const steps: Opening[] = []
  carve(plan, createStream(MAZE_KEY, plan.seed), (cell, side) => {
    steps.push({ x: cell % width, y: Math.floor(cell / width), side: SIDES[lowestBitIndex(side)] })
  })
  return steps
}
