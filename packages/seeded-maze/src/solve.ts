import { checkCell, checkMaze } from './check.js'
import { flood, REACHED } from './flood.js'
import type { Maze } from './maze.js'
import { ALL_SIDES, stepsFor } from './sides.js'
import type { Cell } from './types.js'

/**
 * The cells of a shortest path, both ends included. Null if there is no way, or if the mask leaves out an end.
 * Both ends must lie on the grid.
 */
export function solve(maze: Maze, from: Cell, to: Cell): Cell[] | null {
  checkMaze(maze)
  const start = checkCell('from', from, maze)
  const goal = checkCell('to', to, maze)
  if (!maze.has(from.x, from.y)) return null
  // Flooding from the goal leaves marks that lead there, so the path comes out in order.
  const { marks } = flood(maze, goal, start)
  if (marks[start] < REACHED) return null

  const { width } = maze
  const steps = stepsFor(width)
  const path: Cell[] = []
  for (let cell = start; ; cell += steps[marks[cell] & ALL_SIDES]) {
    const y = (cell / width) | 0
    path.push({ x: cell - y * width, y })
    if (cell === goal) return path
  }
}
