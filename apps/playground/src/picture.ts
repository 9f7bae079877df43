import {
  blankMaze,
  type Cell,
  fieldOfView,
  type Level,
  type Opening,
  openWall,
  type Point,
  reachable,
  smoothPath,
  solve,
  toSvg,
} from '@retro/seeded-maze'
import { legsTo } from './fetch-keys.js'
import { withLockNumbers } from './legend.js'
import { cellUnder, type Look, type Sample } from './sample.js'
import type { Settings } from './settings.js'

export const SCREEN: Look = {
  markers: true,
  wallColor: '#4a6bff',
  background: '#080714',
  markerColor: '#52f29b',
}
const PATH_COLOR = '#ffd23f'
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

/** A small square in each tile, so that the light shows round it. */
function rangeFrom(level: Level, from: Cell, budget: number): string {
  const dots = reachable(level, from, budget).map(({ x, y }) => `M${x + 0.2} ${y + 0.2}h.6v.6h-.6z`)
  return `<path class="range" d="${dots.join('')}"/>`
}

function smoothWalkTo(level: Level, to: Cell): string {
  const turns = legsTo(level, to).flatMap(
    (leg) => smoothPath(level, solve(level, ...leg, { diagonal: true })) ?? [],
  )
  return `<polyline class="smooth" points="${turns.map(({ x, y }) => `${x + 0.5},${y + 0.5}`).join(' ')}"/>`
}

/**
 * The finished map. Under a pointer it shows the way there, and on tiles also a smooth walk there, and what can be seen
 * and reached from there.
 */
export function finished(
  sample: Sample,
  { solution, sight, range, smooth }: Settings,
  pointer?: Point,
): string {
  const { level } = sample
  const tile = level && pointer && cellUnder(level, pointer)
  const isOnWall = tile && level.data[tile.y * level.width + tile.x] !== 0
  const target = isOnWall ? undefined : pointer
  const svg = sample.svg(
    { ...SCREEN, markers: !level, pathColor: solution || target ? PATH_COLOR : 'none' },
    target,
  )
  if (!level) return svg
  if (!tile || isOnWall) return withLockNumbers(svg, level)
  const lit = underlay(
    svg,
    (sight > 0 ? sightFrom(level, tile, sight) : '') + (range > 0 ? rangeFrom(level, tile, range) : ''),
  )
  return withLockNumbers(smooth ? lit.replace('</g>', `${smoothWalkTo(level, tile)}</g>`) : lit, level)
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
