import { checkCell, checkMaze } from '../square/check-maze.js'
import type { Maze } from '../square/maze.js'
import type { Cell } from '../types.js'
import { createSearch, flood, trace } from './flood.js'

/**
 * The cells of a shortest path, both ends included. Null if there is no way, or if the mask leaves out an end.
 * Both ends must lie on the grid.
 */
export function solve(maze: Maze, from: Cell, to: Cell): Cell[] | null {
  checkMaze(maze)
  const start = checkCell('from', from, maze)
  const goal = checkCell('to', to, maze)
  if (!maze.has(from.x, from.y)) return null
  const search = createSearch(maze)
  // Flooding from the goal leaves marks that lead there, so the path comes out in order.
  flood(search, goal, start)
  return search.marks[start] === 0 ? null : trace(search, start)
}
