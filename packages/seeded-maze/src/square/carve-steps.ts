import { createStream, MAZE_KEY } from '../random/stream.js'
import type { Opening } from '../types.js'
import { cellAt } from './cells.js'
import { carve, type MazeOptions, readPlan } from './generate-maze.js'
import { lowestBitIndex, SIDES } from './sides.js'

/** Each step is an object, and more would not fit a heap of 512 MB. */
const MAX_STEPS = 1 << 23

/**
 * The openings of `generateMaze(options)` in the order they are made, those of `braid` last.
 * For at most 2^23 openings. A maze has about one for each cell, and more with `braid` or `halls`.
 */
export function carveSteps(options: MazeOptions): Opening[] {
  // Without a mask, the size alone can tell that there are too many.
  const plan = readPlan(options, options?.mask ? undefined : MAX_STEPS)
  // Numbers first, four to a cell, so that no object is made until the count is known.
  const openings = new Int32Array(Math.min(2 * plan.width * plan.height, MAX_STEPS))
  let count = 0
  carve(plan, createStream(MAZE_KEY, plan.seed), (cell, side) => {
    if (count === MAX_STEPS) throw new RangeError(`the number of openings must be at most ${MAX_STEPS}`)
    openings[count++] = 4 * cell + lowestBitIndex(side)
  })
  const steps = new Array<Opening>(count)
  for (let index = 0; index < count; index++) {
    const { x, y } = cellAt(openings[index] >> 2, plan.width)
    steps[index] = { x, y, side: SIDES[openings[index] & 3] }
  }
  return steps
}
