import { checkCell, checkSide } from '../check.js'
import { checkMaze } from '../check-map.js'
import type { Opening } from '../types.js'
import { cellBeyond } from './cells.js'
import type { Maze } from './maze.js'
import { opposite } from './sides.js'

function setWall(maze: Maze, wall: Opening, name: string, isOpen: boolean): void {
  checkMaze(maze)
  const cell = checkCell(name, wall, maze)
  const side = checkSide(`${name}.side`, wall.side)
  const { x, y } = wall
  if (!maze.has(x, y)) throw new RangeError(`${name} must be inside the mask, got ${x}, ${y}`)
  const { cells } = maze
  const next = cellBeyond(maze, x, y, side)
  cells[cell] = isOpen ? cells[cell] | side : cells[cell] & ~side
  if (next >= 0) cells[next] = isOpen ? cells[next] | opposite(side) : cells[next] & ~opposite(side)
}

/**
 * Opens a wall in place, from both sides. On a wrapped edge that makes a tunnel, and on any other border of the
 * grid or the mask a door, such as an entrance.
 */
export function openWall(maze: Maze, opening: Opening): void {
  setWall(maze, opening, 'opening', true)
}

/** Closes a wall, tunnel or door in place, from both sides. That can cut the maze in two. */
export function closeWall(maze: Maze, wall: Opening): void {
  setWall(maze, wall, 'wall', false)
}
