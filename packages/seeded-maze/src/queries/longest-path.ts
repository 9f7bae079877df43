import { checkMaze } from '../square/check-maze.js'
import type { Maze } from '../square/maze.js'
import type { Cell } from '../types.js'
import { createSearch, flood, floodPieces, trace } from './flood.js'

/**
 * The way between the two cells that are furthest apart: a good start and exit. In a maze with loops it is the
 * shortest way between two distant cells, which are not always the most distant.
 */
export function longestPath(maze: Maze): Cell[] {
  checkMaze(maze)
  const outward = createSearch(maze)
  const back = { ...outward, marks: new Uint8Array(maze.cells.length) }
  let longest: Cell[] = []
  // The cell furthest from anywhere is one end, and the cell furthest from that is the other. There can be
  // several pieces: a Berzerk room can have a sealed corner.
  floodPieces(outward, maze.cells, (end) => {
    const path = trace(back, back.queue[flood(back, end) - 1])
    if (path.length > longest.length) longest = path
  })
  return longest
}
