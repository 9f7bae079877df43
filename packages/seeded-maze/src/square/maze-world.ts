import { fail } from '@retro/core'
import { checkSafeInteger } from '../check.js'
import { createStream, randomBelow, type Stream, WORLD_KEY } from '../random/stream.js'
import type { Seed } from '../types.js'
import { carve, type MazeOptions, type Plan, readPlan } from './generate-maze.js'
import type { Maze } from './maze.js'
import { EAST, NORTH, SOUTH, WEST } from './sides.js'

/** What decides a world. `width` and `height` are those of each chunk. */
export interface MazeWorldOptions
  extends Pick<MazeOptions, 'width' | 'height' | 'seed' | 'algorithm' | 'braid'> {
  /** The same seed and options always give the same world. */
  seed: Seed
}

/**
 * An endless maze, made a chunk at a time in any order. It keeps no chunk. The whole plane connects, with loops between
 * chunks. It refuses a mask, symmetry, wrap and halls.
 */
export class MazeWorld {
  /** Of each chunk, in cells. */
  readonly width: number
  /** Of each chunk, in cells. */
  readonly height: number
  readonly #plan: Plan
  readonly #key: Stream

  /** Checks the options; nothing is carved until `chunk`. */
  constructor(options: MazeWorldOptions) {
    const plan = readPlan(options)
    for (const name of ['mask', 'symmetry', 'wrap', 'halls'] as const) {
      if (plan[name] !== undefined) fail(name, 'left out of a world', plan[name])
    }
    this.width = plan.width
    this.height = plan.height
    this.#plan = plan
    this.#key = createStream(WORLD_KEY, plan.seed)
  }

  /** Keeps Vue from wrapping this object in a proxy, which cannot reach private fields. */
  get [Symbol.toStringTag](): string {
    return 'MazeWorld'
  }

  /**
   * A new maze for the chunk at x, y, which are any safe integers. It has one door in each of its four borders,
   * facing the door of the neighbouring chunk.
   */
  chunk(x: number, y: number): Maze {
    checkSafeInteger('x', x)
    checkSafeInteger('y', y)
    const { width, height } = this
    const maze = carve(this.#plan, this.#stream('chunk', x, y))
    // A border is named after the chunk to its south or east, so both chunks draw the same place for its door.
    const northDoor = (row: number): number => randomBelow(this.#stream('north', x, row), width)
    const westDoor = (column: number): number => randomBelow(this.#stream('west', column, y), height)
    maze.cells[northDoor(y)] |= NORTH
    maze.cells[(height - 1) * width + northDoor(y + 1)] |= SOUTH
    maze.cells[westDoor(x) * width] |= WEST
    maze.cells[westDoor(x + 1) * width + width - 1] |= EAST
    return maze
  }

  #stream(purpose: string, x: number, y: number): Stream {
    return createStream(this.#key, `${purpose} ${x} ${y}`)
  }
}
