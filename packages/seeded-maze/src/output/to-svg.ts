import { checkBoolean, checkObject } from '@retro/core'
import { checkPositive, checkSize } from '../check.js'
import { checkPath, checkSquareMap, isGridMaze, isMaze, type SquareMap } from '../check-map.js'
import type { GridMaze } from '../grids/grid-maze.js'
import type { Maze } from '../square/maze.js'
import type { Cell, TilesLike } from '../types.js'
import { drawGridMaze } from './draw-grid-maze.js'
import { drawLandmarks } from './draw-landmarks.js'
import { drawMaze, drawTiles } from './draw-squares.js'
import { type Drawing, markerData } from './drawing.js'
import { xmlText } from './xml-text.js'

/** How `toSvg` draws. Colours are any that SVG accepts. */
export interface SvgOptions<Place = Cell> {
  /**
   * Cells to draw a line through, as from `solve`. At a tunnel it leaves by one edge and comes in at the other.
   * Default: none.
   */
  path?: readonly Place[] | null
  /** Marks the path's start with a dot and its end with an arrowhead, outside their doors if they have any. Default: false. */
  markers?: boolean
  /**
   * Set it, and `pathColor: 'none'`, to mark a puzzle's ends and keep its solution. A level's start and exit have this
   * colour too. Default: `pathColor`.
   */
  markerColor?: string
  /** In pixels. Default: 16. */
  cellSize?: number
  /** In pixels. Tiles have no use for it. Default: an eighth of `cellSize`. */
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

/** More would not fit a heap of 512 MB. */
const MAX_DRAWN_CELLS = 1 << 24
/** Room round the maze for markers outside its doors, in cells. */
const MARKER_MARGIN = 1

function draw(map: SquareMap | GridMaze, path: SvgOptions<Cell | number>['path'], markers: boolean): Drawing {
  if (isGridMaze(map)) return drawGridMaze(map, path as readonly number[], markers)
  checkSquareMap(map)
  checkSize(map.width, map.height, MAX_DRAWN_CELLS)
  const cells = checkPath(path as readonly Cell[], map)
  return isMaze(map) ? drawMaze(map, cells, markers) : drawTiles(map, cells)
}

/**
 * A picture of a maze or of tiles, to save as a file or put in a page. It shows a level's start as a ring, its exit as
 * a frame, and each door and its key in a colour of their own. For at most 2^24 cells or tiles.
 */
export function toSvg(map: Maze | TilesLike, options?: SvgOptions): string
/** A picture of a maze on a grid. */
export function toSvg(maze: GridMaze, options?: SvgOptions<number>): string
export function toSvg(map: SquareMap | GridMaze, options: SvgOptions<Cell | number> = {}): string {
  const {
    cellSize = 16,
    wallColor = '#111',
    pathColor = '#d22',
    background = '#fff',
    title = 'Maze',
  } = checkObject('options', options)
  checkPositive('cellSize', cellSize)
  const { wallWidth = cellSize / 8, markers = false, markerColor = pathColor } = options
  checkPositive('wallWidth', wallWidth)
  checkBoolean('markers', markers)
  const label = xmlText('title', title)
  const fill = xmlText('background', background)
  const wallPaint = xmlText('wallColor', wallColor)
  const pathPaint = xmlText('pathColor', pathColor)
  const markerPaint = xmlText('markerColor', markerColor)
  const { bounds, walls, wallStyle, line, ends, landmarks = [] } = draw(map, options.path, markers)

  const isSolid = wallStyle === 'solid'
  const margin = isSolid ? 0 : wallWidth / 2 + (markers ? MARKER_MARGIN * cellSize : 0)
  const width = bounds.width * cellSize + 2 * margin
  const height = bounds.height * cellSize + 2 * margin
  const joins = wallStyle === 'round' ? ' stroke-linejoin="round"' : ''
  const wallLook = isSolid
    ? `fill="${wallPaint}"`
    : `stroke="${wallPaint}" stroke-width="${wallWidth / cellSize}" stroke-linecap="${wallStyle}"${joins}`
  // The closing h0 gives a path of one cell a dot.
  const pathElement =
    line && !(markers && pathColor === 'none')
      ? `<path d="${line}h0" stroke="${pathPaint}" stroke-width="0.25" stroke-linecap="round" stroke-linejoin="round"/>\n`
      : ''
  const markerElement =
    markers && ends ? `<path d="${markerData(ends, isSolid ? 2 : 1)}" fill="${markerPaint}"/>\n` : ''
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>${label}</title>
<rect width="${width}" height="${height}" fill="${fill}"/>
<g transform="translate(${margin - bounds.x * cellSize} ${margin - bounds.y * cellSize}) scale(${cellSize})" fill="none">
<path d="${walls}" ${wallLook}/>
${pathElement}${markerElement}${drawLandmarks(landmarks, markerPaint)}</g>
</svg>
`
}
