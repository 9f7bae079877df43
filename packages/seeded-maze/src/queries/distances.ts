import { checkCell, checkMaze } from '../square/check-maze.js'
import type { Maze } from '../square/maze.js'
import type { Cell } from '../types.js'
import { cameFrom, createSearch, flood } from './flood.js'

/** The number of steps from a cell on the grid to every cell, row by row, with -1 where there is no way. */
export function distances(maze: Maze, from: Cell): Int32Array {
  checkMaze(maze)
  const start = checkCell('from', from, maze)
  const result = new Int32Array(maze.cells.length).fill(-1)
  if (!maze.has(from.x, from.y)) return result
  const search = createSearch(maze)
  const count = flood(search, start)
  result[start] = 0
  for (let index = 1; index < count; index++) {
    const cell = search.queue[index]
    result[cell] = result[cameFrom(search, cell)] + 1
  }
  return result
}
