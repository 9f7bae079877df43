import { checkCell, checkMaze } from './check-maze.js'
import { exitsOf, flood, trace } from './flood.js'
import type { Maze } from './maze.js'
import { stepsFor } from './sides.js'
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
  const steps = stepsFor(maze.width)
  const marks = new Uint8Array(maze.cells.length)
  // Flooding from the goal leaves marks that lead there, so the path comes out in order.
  flood(exitsOf(maze), steps, marks, new Int32Array(marks.length), goal, start)
  return marks[start] === 0 ? null : trace(marks, steps, maze.width, start)
}
