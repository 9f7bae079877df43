import { checkMaze } from './check-maze.js'
import { exitsOf, flood, trace, traceLength } from './flood.js'
import type { Maze } from './maze.js'
import { GAP, stepsFor } from './sides.js'
import type { Cell } from './types.js'

/**
 * The way between the two cells that are furthest apart: a good start and exit. In a maze with loops it is the
 * shortest way between two distant cells, which are not always the most distant.
 */
export function longestPath(maze: Maze): Cell[] {
  checkMaze(maze)
  const { cells, width } = maze
  const exits = exitsOf(maze)
  const steps = stepsFor(width)
  const queue = new Int32Array(cells.length)
  const furthest = (marks: Uint8Array, from: number): number =>
    queue[flood(exits, steps, marks, queue, from) - 1]

  // The cell furthest from anywhere is one end, and the cell furthest from that is the other.
  const outward = new Uint8Array(cells.length)
  const back = new Uint8Array(cells.length)
  let best = { length: 0, end: 0 }
  // Once for each piece: a Berzerk room can have a sealed corner.
  for (let cell = outward.indexOf(0); cell >= 0; cell = outward.indexOf(0, cell + 1)) {
    if (cells[cell] === GAP) continue
    const end = furthest(back, furthest(outward, cell))
    const length = traceLength(back, steps, end)
    if (length > best.length) best = { length, end }
  }
  return best.length === 0 ? [] : trace(back, steps, width, best.end)
}
