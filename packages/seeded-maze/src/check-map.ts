import { checkArray, fail } from '@retro/core'
import { checkCell, checkSize, MAX_TILES } from './check.js'
import type { GridMaze } from './grids/grid-maze.js'
import type { Maze } from './square/maze.js'
import type { Cell, TilesLike } from './types.js'

// Maps are told apart by shape, since a program may hold both the ESM and the CommonJS classes.

/** A map whose places are `{ x, y }`. */
export type SquareMap = Maze | TilesLike

export function isMaze(map: SquareMap | GridMaze): map is Maze {
  return typeof (map as Maze)?.isOpen === 'function' && Boolean((map as Maze).cells)
}

export function isGridMaze(map: SquareMap | GridMaze): map is GridMaze {
  return typeof (map as GridMaze)?.links === 'function'
}

export function checkMaze(maze: Maze): void {
  if (!isMaze(maze)) fail('maze', 'a Maze', maze)
}

/** `JSON.stringify` turns a typed array into an object that has its indexes and no length. That serves as well. */
function holdsExactly(data: ArrayLike<number>, size: number): boolean {
  return data.length === undefined ? size - 1 in data && !(size in data) : data.length === size
}

export function checkTiles(name: string, tiles: TilesLike, expected = 'Tiles, as from toTiles'): void {
  if (typeof tiles?.data !== 'object' || tiles.data === null) fail(name, expected, tiles)
  const { width, height, data } = tiles
  checkSize(width, height, MAX_TILES)
  const size = width * height
  if (!holdsExactly(data, size))
    fail(`${name}.data.length`, `${size}`, data.length ?? Object.keys(data).length, true)
  if (typeof data[0] !== 'number') fail(`${name}.data[0]`, 'a number', data[0])
}

export function checkSquareMap(map: SquareMap): void {
  if (!isMaze(map)) checkTiles('map', map, 'a Maze or Tiles')
}

/** Returns no cells for no path, so that the result of `solve` can be passed as it is. */
export function checkPath(path: readonly Cell[] | null | undefined, map: SquareMap): readonly Cell[] {
  const cells = checkArray('path', path ?? [])
  for (let index = 0; index < cells.length; index++) checkCell(`path[${index}]`, cells[index], map)
  return cells
}
