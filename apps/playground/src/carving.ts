import {
  ALGORITHMS,
  blankMaze,
  type Cell,
  carveSteps,
  type Maze,
  type Opening,
  openWall,
  solve,
} from '@retro/seeded-maze'
import type { Settings } from './settings.js'

/** A maze and the order it was made in, with a way in at the top left and a way out at the bottom right. */
export interface Carving {
  maze: Maze
  steps: Opening[]
  path: Cell[]
}

export function carve({ width, height, seed, braid, algorithm }: Settings): Carving {
  const steps = carveSteps({ width, height, seed, braid, algorithm: ALGORITHMS[algorithm] })
  const start = { x: 0, y: 0 }
  const exit = { x: width - 1, y: height - 1 }
  const maze = blankMaze({ width, height })
  for (const step of steps) openWall(maze, step)
  openWall(maze, { ...start, side: 'west' })
  openWall(maze, { ...exit, side: 'east' })
  return { maze, steps, path: solve(maze, start, exit) ?? [] }
}
