import { checkObject, fail } from '@retro/core'
import { checkListable, checkPath } from '../square/check-maze.js'
import type { Maze } from '../square/maze.js'
import { EAST, GAP, NORTH, SOUTH, WEST } from '../square/sides.js'
import type { Cell } from '../types.js'
import { xmlText } from './xml-text.js'

/** How `toSvg` draws. Colours are any that SVG accepts. */
export interface SvgOptions {
  /** Cells to draw a line through, as from `solve`. Default: none. */
  path?: readonly Cell[] | null
  /** In pixels. Default: 16. */
  cellSize?: number
  /** In pixels. Default: an eighth of `cellSize`. */
  wallWidth?: number
  /** Default: `'#111'`. */
  wallColor?: string
  /** Default: `'#d22'`. */
  pathColor?: string
  /** Default: `'#fff'`. `'none'` is transparent. */
  background?: string
  /** What a screen reader says. Default: `'Maze'`. */
  title?: string
}

function checkPositive(name: string, value: number): number {
  if (Number.isFinite(value) && value > 0) return value
  return fail(name, 'a finite number above 0', value, typeof value === 'number')
}

/** Path data for the walls along parallel grid lines, each unbroken run as one stroke. */
function strokes(
  lines: number,
  length: number,
  isWall: (line: number, along: number) => boolean,
  stroke: (line: number, start: number, run: number) => string,
): string {
  return Array.from({ length: lines }, (_, line) => {
    const runs: string[] = []
    for (let start = 0, along = 0; along <= length; along++) {
      if (along < length && isWall(line, along)) continue
      if (along > start) runs.push(stroke(line, start, along - start))
      start = along + 1
    }
    return runs.join('')
  }).join('')
}

function wallData({ width, height, cells }: Maze): string {
  const isClosed = (x: number, y: number, side: number): boolean =>
    x >= 0 && x < width && y >= 0 && y < height && (cells[y * width + x] & (side | GAP)) === 0
  const across = strokes(
    height + 1,
    width,
    (y, x) => isClosed(x, y, NORTH) || isClosed(x, y - 1, SOUTH),
    (y, x, run) => `M${x} ${y}h${run}`,
  )
  const down = strokes(
    width + 1,
    height,
    (x, y) => isClosed(x, y, WEST) || isClosed(x - 1, y, EAST),
    (x, y, run) => `M${x} ${y}v${run}`,
  )
  return across + down
}

/** A picture of the maze, to save as a file or put in a page. For mazes of at most 2^24 cells. */
export function toSvg(maze: Maze, options: SvgOptions = {}): string {
  checkListable(maze)
  checkObject('options', options)
  const {
    cellSize = 16,
    wallColor = '#111',
    pathColor = '#d22',
    background = '#fff',
    title = 'Maze',
  } = options
  checkPositive('cellSize', cellSize)
  const { wallWidth = cellSize / 8 } = options
  checkPositive('wallWidth', wallWidth)
  const path = checkPath(options.path, maze)
  const label = xmlText('title', title)
  const fill = xmlText('background', background)
  const wallStroke = xmlText('wallColor', wallColor)
  const pathStroke = xmlText('pathColor', pathColor)

  const width = maze.width * cellSize + wallWidth
  const height = maze.height * cellSize + wallWidth
  // The closing h0 gives a path of one cell a dot.
  const pathData = `M${path.map(({ x, y }) => `${x + 0.5} ${y + 0.5}`).join('L')}h0`
  const pathElement = `<path d="${pathData}" stroke="${pathStroke}" stroke-width="0.25" stroke-linecap="round" stroke-linejoin="round"/>\n`
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>${label}</title>
<rect width="${width}" height="${height}" fill="${fill}"/>
<g transform="translate(${wallWidth / 2} ${wallWidth / 2}) scale(${cellSize})" fill="none">
<path d="${wallData(maze)}" stroke="${wallStroke}" stroke-width="${wallWidth / cellSize}" stroke-linecap="square"/>
${path.length > 0 ? pathElement : ''}</g>
</svg>
`
}
