import {
  blankMaze,
  type Cell,
  fieldOfView,
  type Level,
  type Lock,
  type Opening,
  openWall,
  type Point,
  toSvg,
} from '@retro/seeded-maze'
import { cellUnder, type Look, type Sample } from './sample.js'

const SCREEN: Look = { markers: true, wallColor: '#4a6bff', background: '#080714', markerColor: '#52f29b' }
const PATH_COLOR = '#ffd23f'
const LOCK_COLORS = ['#ff4d5e', '#4de1ff', '#ff9d3f', '#e58bff', '#f4f2ff']
/** How many of the newest openings are lit. */
const SPARKS = 4

const squares = (cells: Cell[]): string => cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('')

/** Puts shapes, measured in cells, beneath the walls and the path. */
function underlay(svg: string, shapes: string): string {
  return svg.replace(/<g [^>]*>/, (group) => group + shapes)
}

function sightFrom(level: Level, eye: Cell, radius: number): string {
  const seen: Cell[] = []
  fieldOfView(level, eye, radius, (x, y) => seen.push({ x, y }))
  return `<path class="seen" d="${squares(seen)}"/>`
}

function lockShapes({ door, key }: Lock, index: number): string {
  return `<g class="lock" fill="${LOCK_COLORS[index]}"><path d="${squares([door])}"/><circle cx="${key.x + 0.5}" cy="${key.y + 0.5}" r="0.5"/></g>`
}

/** The finished map. Under a pointer it shows the way there, and on tiles what can be seen from there. */
export function finished(sample: Sample, isSolved: boolean, sight: number, pointer?: Point): string {
  const { level } = sample
  const eye = level && pointer && cellUnder(level, pointer)
  const isOnWall = eye && level.data[eye.y * level.width + eye.x] !== 0
  const target = isOnWall ? undefined : pointer
  const svg = sample.svg({ ...SCREEN, pathColor: isSolved || target ? PATH_COLOR : 'none' }, target)
  if (!level) return svg
  const light = eye && !isOnWall && sight > 0 ? sightFrom(level, eye, sight) : ''
  return underlay(svg, light + (level.locks ?? []).map(lockShapes).join(''))
}

/** A square maze after some of its steps. */
export function unfinished({ options }: NonNullable<Sample['carving']>, steps: Opening[]): string {
  const maze = blankMaze(options)
  for (const step of steps) openWall(maze, step)
  const uncarved: Cell[] = []
  maze.cells.forEach((sides, cell) => {
    if (sides === 0) uncarved.push({ x: cell % maze.width, y: Math.floor(cell / maze.width) })
  })
  const sparks = steps.slice(-SPARKS).map((step) => maze.step(step, step.side) ?? step)
  return underlay(
    toSvg(maze, SCREEN),
    `<path class="uncarved" d="${squares(uncarved)}"/><path class="spark" d="${squares(sparks)}"/>`,
  )
}
