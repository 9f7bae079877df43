import { checkSide } from '../check.js'
import type { Opening } from '../types.js'
import { checkCell, checkMaze } from './check-maze.js'
import type { Maze } from './maze.js'
import { neighbour } from './neighbour.js'
import { opposite } from './sides.js'

/**
 * Opens a wall in place, from both sides. On the border of the grid or the mask that makes a door, such as an
 * entrance.
 */
export function openWall(maze: Maze, opening: Opening): void {
  checkMaze(maze)
  const cell = checkCell('opening', opening, maze)
  const side = checkSide('opening.side', opening.side)
  const { x, y } = opening
  if (!maze.has(x, y)) throw new RangeError(`opening must be inside the mask, got ${x}, ${y}`)
  maze.cells[cell] |= side
  const next = neighbour(opening, opening.side)
  if (maze.has(next.x, next.y)) maze.cells[next.y * maze.width + next.x] |= opposite(side)
}
