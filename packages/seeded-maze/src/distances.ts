import { checkCell, checkMaze } from './check-maze.js'
import { cameFrom, exitsOf, flood } from './flood.js'
import type { Maze } from './maze.js'
import { stepsFor } from './sides.js'
import type { Cell } from './types.js'

function measure(result: Int32Array, exits: Uint8Array, steps: Int32Array, start: number): void {
  const marks = new Uint8Array(exits.length)
  const queue = new Int32Array(exits.length)
  const count = flood(exits, steps, marks, queue, start)
  result[start] = 0
  for (let index = 1; index < count; index++) {
    const cell = queue[index]
    result[cell] = result[cameFrom(marks, steps, cell)] + 1
  }
}

/** The number of steps from a cell on the grid to every cell, row by row, with -1 where there is no way. */
export function distances(maze: Maze, from: Cell): Int32Array {
  checkMaze(maze)
  const start = checkCell('from', from, maze)
  const result = new Int32Array(maze.cells.length).fill(-1)
  if (maze.has(from.x, from.y)) measure(result, exitsOf(maze), stepsFor(maze.width), start)
  return result
}
