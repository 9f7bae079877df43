import { checkArray, checkInteger, checkObject, fail } from '@retro/core'
import { checkSize, MAX_LISTED_CELLS } from '../check.js'
import type { Cell } from '../types.js'
import type { Maze } from './maze.js'

/** Goes by shape, since a program may hold both the ESM and the CommonJS `Maze`. */
export function checkMaze(maze: Maze): void {
  if (typeof maze?.isOpen !== 'function' || !maze.cells) fail('maze', 'a Maze', maze)
}

/** Returns the index of the cell in `maze.cells`. */
export function checkCell(name: string, cell: Cell, maze: Maze): number {
  checkObject(name, cell)
  checkInteger(`${name}.x`, cell.x, 0, maze.width - 1)
  checkInteger(`${name}.y`, cell.y, 0, maze.height - 1)
  return cell.y * maze.width + cell.x
}

export function checkListable(maze: Maze): void {
  checkMaze(maze)
  checkSize(maze.width, maze.height, MAX_LISTED_CELLS)
}

/** Returns no cells for no path, so that the result of `solve` can be passed as it is. */
export function checkPath(path: readonly Cell[] | null | undefined, maze: Maze): readonly Cell[] {
  const cells = checkArray('path', path ?? [])
  for (let index = 0; index < cells.length; index++) checkCell(`path[${index}]`, cells[index], maze)
  return cells
}
