import { checkObject, checkString } from '@retro/core'
import { checkListable, checkPath } from '../square/check-maze.js'
import type { Maze } from '../square/maze.js'
import type { Cell } from '../types.js'
import { textRows } from './text-rows.js'
import { toTiles } from './to-tiles.js'

/** How `toText` draws. Give the three strings equal widths; two characters each look about square. */
export interface TextOptions {
  /** Cells to mark, as from `solve`. Default: none. */
  path?: readonly Cell[] | null
  /** For a wall tile. Default: `'#'`. */
  wall?: string
  /** For a floor tile. Default: `' '`. */
  floor?: string
  /** For a tile on the path. Default: `'.'`. */
  trail?: string
}

const FLOOR = 0
const TRAIL = 2

/** The tiles of `toTiles` as lines of text, with no line break at the end. For mazes of at most 2^24 cells. */
export function toText(maze: Maze, options: TextOptions = {}): string {
  checkListable(maze)
  const { wall = '#', floor = ' ', trail = '.' } = checkObject('options', options)
  for (const [name, value] of Object.entries({ wall, floor, trail })) checkString(name, value)
  const path = checkPath(options.path, maze)

  const { width, data } = toTiles(maze)
  path.forEach(({ x, y }, index) => {
    data[(2 * y + 1) * width + 2 * x + 1] = TRAIL
    const before = path[index - 1]
    if (!before || Math.abs(x - before.x) + Math.abs(y - before.y) !== 1) return
    const between = (y + before.y + 1) * width + x + before.x + 1
    if (data[between] === FLOOR) data[between] = TRAIL
  })
  return textRows(data, width, [floor, wall, trail]).join('\n')
}
