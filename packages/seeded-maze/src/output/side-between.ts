import { cellBeyond } from '../square/cells.js'
import type { Maze } from '../square/maze.js'
import { SIDES } from '../square/sides.js'
import type { Cell, Side } from '../types.js'

/** The open side that leads from one cell to the other, if there is one. */
export function sideBetween(maze: Maze, from: Cell, to: Cell): Side | undefined {
  const open = maze.cells[from.y * maze.width + from.x]
  const next = to.y * maze.width + to.x
  return SIDES.find(
    (_, index) => open & (1 << index) && cellBeyond(maze, from.x, from.y, 1 << index) === next,
  )
}
