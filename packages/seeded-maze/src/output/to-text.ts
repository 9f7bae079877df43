import { checkInteger, checkObject, checkString } from '@retro/core'
import { checkPath, checkSquareMap, isMaze } from '../check-map.js'
import type { Maze } from '../square/maze.js'
import { neighbour } from '../square/neighbour.js'
import { OPPOSITE } from '../square/sides.js'
import type { Cell, Side, TilesLike } from '../types.js'
import { buildText } from './build-text.js'
import { sideBetween } from './side-between.js'
import { readTileSizes, stretched, type TileSizes, tilesOf } from './to-tiles.js'

/** How `toText` draws. Give the three strings equal widths; two characters each look about square. */
export interface TextOptions extends TileSizes {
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
/** More would not fit a heap of 512 MB. */
const MAX_BYTES = 240_000_000

/** Refuses a text that is too long. A character takes one byte, or two if any in the text is beyond Latin-1. */
function checkTextSize(marks: Uint8Array, width: number, symbols: string[]): void {
  const counts = [0, 0, 0]
  for (let tile = 0; tile < marks.length; tile++) counts[marks[tile]]++
  const lineBreaks = marks.length / width - 1
  const length = symbols.reduce((sum, symbol, mark) => sum + symbol.length * counts[mark], lineBreaks)
  const isWide = symbols.some((symbol, mark) => counts[mark] > 0 && /[\u0100-\uffff]/.test(symbol))
  checkInteger('the bytes of text', isWide ? 2 * length : length, 0, MAX_BYTES)
}

/** Marks the middle of each cell of the path, and the way between those that a passage joins. */
function markMazePath(
  marks: Uint8Array,
  width: number,
  maze: Maze,
  path: readonly Cell[],
  sizes: Required<TileSizes>,
): void {
  const middle = (place: number): number => stretched(2 * place + 1, sizes) + ((sizes.corridorSize - 1) >> 1)
  const height = marks.length / width
  const markRay = (from: Cell, side: Side): void => {
    let tile = { x: middle(from.x), y: middle(from.y) }
    for (let step = 1; step < sizes.corridorSize + sizes.wallSize; step++) {
      tile = neighbour(tile, side)
      if (tile.x >= 0 && tile.x < width && tile.y >= 0 && tile.y < height)
        marks[tile.y * width + tile.x] = TRAIL
    }
  }
  path.forEach((cell, index) => {
    marks[middle(cell.y) * width + middle(cell.x)] = TRAIL
    const side = index > 0 ? sideBetween(maze, path[index - 1], cell) : undefined
    if (!side) return
    // From both ends, since the two halves of a tunnel lie at opposite edges.
    markRay(path[index - 1], side)
    markRay(cell, OPPOSITE[side])
  })
}

/** Tiles, or those of a maze, as lines of text with no line break at the end. For at most 240 MB of text. */
export function toText(map: Maze | TilesLike, options: TextOptions = {}): string {
  checkSquareMap(map)
  const { wall = '#', floor = ' ', trail = '.' } = checkObject('options', options)
  for (const [name, value] of Object.entries({ wall, floor, trail })) checkString(name, value)
  const path = checkPath(options.path, map)
  const symbols = [floor, wall, trail]

  const { width, height, data } = tilesOf(map, options, MAX_BYTES)
  const marks = new Uint8Array(width * height)
  for (let tile = 0; tile < marks.length; tile++) marks[tile] = Number(data[tile] !== FLOOR)
  if (isMaze(map)) markMazePath(marks, width, map, path, readTileSizes(options))
  else for (const { x, y } of path) marks[y * width + x] = TRAIL
  checkTextSize(marks, width, symbols)

  return buildText((write) => {
    for (let row = 0; row < marks.length; row += width) {
      if (row > 0) write('\n')
      for (let tile = row; tile < row + width; tile++) write(symbols[marks[tile]])
    }
  })
}
