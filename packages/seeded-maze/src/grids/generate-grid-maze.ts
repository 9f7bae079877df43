import { checkChoice, checkObject, checkRange } from '@retro/core'
import { checkSeed } from '../check.js'
import { createGroups, merge } from '../groups.js'
import { createStream, GRID_KEY } from '../random/stream.js'
import { type Algorithm, checkAlgorithm } from '../square/carving.js'
import type { Seed } from '../types.js'
import { forEachSide } from './graph.js'
import type { Grid } from './grid.js'
import { braidGrid, GRID_ALGORITHMS } from './grid-algorithms.js'
import { GridMaze } from './grid-maze.js'

/** What decides a maze on a grid. */
export interface GridMazeOptions {
  /** From `ringGrid`, `hexGrid` or `triangleGrid`, or your own. It must be one connected piece. */
  grid: Grid
  /** The same seed and options always give the same maze. */
  seed: Seed
  /** Any algorithm that takes a mask. Default: `backtracker`. */
  algorithm?: Algorithm
  /** The share of dead ends to open, from 0 to 1. Above 0 the maze has loops. Default: 0. */
  braid?: number
}

/** Makes a round, hexagonal or other maze whose cells all connect. Without `braid` it has no loops. */
export function generateGridMaze(options: GridMazeOptions): GridMaze {
  const { grid, seed, algorithm, braid = 0 } = checkObject('options', options)
  checkSeed('seed', seed)
  checkRange('braid', braid, 0, 1)
  const { name } = algorithm === undefined ? { name: 'backtracker' } : checkAlgorithm(algorithm)
  checkChoice('algorithm', name, Object.keys(GRID_ALGORITHMS))

  const maze = new GridMaze(grid)
  const groups = createGroups(maze.size)
  let pieces = maze.size
  forEachSide(maze.graph, (cell, _side, next) => {
    if (next < cell && merge(groups, cell, next)) pieces--
  })
  if (pieces > 1) throw new RangeError(`grid must be one connected piece, got ${pieces} pieces`)
  if (maze.size === 1) return maze

  const { firsts, beyond } = maze.graph
  const carving = { firsts, beyond, cells: maze.cells, stream: createStream(GRID_KEY, seed) }
  GRID_ALGORITHMS[name](carving)
  if (braid > 0) braidGrid(carving, braid)
  return maze
}
