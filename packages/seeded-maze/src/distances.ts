import { checkCell, checkMaze } from './check.js'
import { flood } from './flood.js'
import type { Maze } from './maze.js'
import { ALL_SIDES, stepsFor } from './sides.js'
import type { Cell } from './types.js'

/** The number of steps from a cell on the grid to every cell, row by row, with -1 where there is no way. */
export function distances(maze: Maze, from: Cell): Int32Array {
  checkMaze(maze)
  const start = checkCell('from', from, maze)
  const result = new Int32Array(maze.cells.length).fill(-1)
  if (!maze.has(from.x, from.y)) return result

  const { order, marks } = flood(maze, start)
  const steps = stepsFor(maze.width)
  result[start] = 0
  for (let index = 1; index < order.length; index++) {
    const cell = order[index]
    result[cell] = result[cell + steps[marks[cell] & ALL_SIDES]] + 1
  }
  return result
}
