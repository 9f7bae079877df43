import { checkObject, checkRange, fail } from '@retro/core'
import { backtracker } from '../algorithms/backtracker.js'
import { checkSeed, checkSize } from '../check.js'
import { createStream, MAZE_KEY, type Stream } from '../random/stream.js'
import type { Seed } from '../types.js'
import { blankMaze, type MazeShape } from './blank-maze.js'
import { braid } from './braid.js'
import { type Algorithm, checkAlgorithm, createCarving, type OnOpen } from './carving.js'
import { fitMaze } from './fit-maze.js'
import type { Maze } from './maze.js'

/** What decides a maze. */
export interface MazeOptions extends MazeShape {
  /** The same seed and options always give the same maze. */
  seed: Seed
  /** Default: `backtracker`. */
  algorithm?: Algorithm
  /**
   * The share of dead ends to open, from 0 to 1. Above 0 the maze has loops. A dead end with no other cell beside it
   * stays. Default: 0.
   */
  braid?: number
}

/** A checked copy of the options, with their defaults. */
export type Plan = MazeOptions & { algorithm: Algorithm; braid: number }

export function readPlan(options: MazeOptions, maxCells?: number): Plan {
  const { seed, width, height, mask, pieces, symmetry, wrap, halls } = checkObject('options', options)
  const { algorithm = backtracker, braid = 0 } = options
  checkSeed('seed', seed)
  checkSize(width, height, maxCells)
  checkAlgorithm(algorithm)
  checkRange('braid', braid, 0, 1)
  if (mask && !algorithm.takesMask) fail('algorithm', 'one that takes a mask', algorithm.name, true)
  return { seed, width, height, mask, pieces, symmetry, wrap, halls, algorithm, braid }
}

export function carve(plan: Plan, stream: Stream, onOpen?: OnOpen): Maze {
  const maze = blankMaze(plan)
  const carving = createCarving(maze, stream, onOpen)
  if (plan.symmetry || maze.wrap || maze.halls.length > 0 || (plan.mask && plan.pieces === 'each')) {
    fitMaze(maze, carving, plan.algorithm, plan.braid, plan.symmetry)
  } else {
    plan.algorithm.carve(carving)
    if (plan.braid > 0) braid(carving, plan.braid)
  }
  return maze
}

/** Makes a maze whose cells all connect and whose border is closed. Only `braid` and `symmetry` give it loops. */
export function generateMaze(options: MazeOptions): Maze {
  const plan = readPlan(options)
  return carve(plan, createStream(MAZE_KEY, plan.seed))
}
