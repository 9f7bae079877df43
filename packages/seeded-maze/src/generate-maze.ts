import { type CarveOptions, carve } from './carve.js'
import { checkObject, checkSeed } from './check.js'
import type { Maze } from './maze.js'
import { createStream, type Stream } from './stream.js'
import type { Seed } from './types.js'

/** What decides a maze. */
export interface MazeOptions extends CarveOptions {
  /** The same seed and options always give the same maze. */
  seed: Seed
}

/** Unrelated to `new Random(seed)`, so a game can use one seed for both. */
export function mazeStream(options: MazeOptions): Stream {
  checkObject('options', options)
  checkSeed('seed', options.seed)
  return createStream([0, 1], options.seed)
}

/** Makes a maze whose cells all connect and whose border is closed. Without `braid` it has no loops. */
export function generateMaze(options: MazeOptions): Maze {
  return carve(options, mazeStream(options))
}
