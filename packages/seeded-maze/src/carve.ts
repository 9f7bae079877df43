import type { Algorithm, OnOpen } from './algorithm.js'
import { backtracker } from './algorithms/backtracker.js'
import { blankMaze, type MazeShape } from './blank-maze.js'
import { braid } from './braid.js'
import { checkAlgorithm, checkShare, fail } from './check.js'
import type { Maze } from './maze.js'
import type { Stream } from './stream.js'

/** The shape of a maze, and how to carve it. */
export interface CarveOptions extends MazeShape {
  /** Default: `backtracker`. */
  algorithm?: Algorithm
  /** The share of dead ends to open, from 0 to 1. Above 0 the maze has loops. Default: 0. */
  braid?: number
}

export function carve(options: CarveOptions, stream: Stream, onOpen?: OnOpen): Maze {
  const { algorithm = backtracker, braid: share = 0, mask } = options
  checkAlgorithm(algorithm)
  checkShare('braid', share)
  if (mask && !algorithm.takesMask) fail('algorithm', 'one that takes a mask', algorithm.name, true)
  const maze = blankMaze(options)
  algorithm.carve(maze.cells, maze.width, stream, onOpen)
  if (share > 0) braid(maze.cells, maze.width, stream, share, onOpen)
  return maze
}
