import { checkInteger, checkLength, fail, readList } from '@retro/core'
import type { Corner } from '../grids/grid.js'
import type { GridMaze } from '../grids/grid-maze.js'
import type { Point } from '../types.js'
import { buildText, type Write } from './build-text.js'
import { type Drawing, endsOf, LEAD_OUT, pointData, rounded } from './drawing.js'

/** An outline takes far more text than a square's walls, and more would not fit a heap of 512 MB. */
const MAX_DRAWN_GRID_CELLS = 1 << 20

/** Returns a function that draws a line or an arc, and moves the pen only if it is elsewhere. */
function createPen(write: Write): (from: Corner, to: Point) => void {
  let at = ''
  return (from, to) => {
    const start = pointData(from)
    const end = pointData(to)
    if (start !== at) write(`M${start}`)
    const radius = rounded(Math.abs(from.radius ?? 0))
    if (end !== start)
      write(radius ? `A${radius} ${radius} 0 0 ${Number(Number(from.radius) > 0)} ${end}` : `L${end}`)
    at = end
  }
}

function readOutline({ grid, graph }: GridMaze, cell: number): readonly Corner[] {
  const sides = graph.firsts[cell + 1] - graph.firsts[cell]
  const corners = checkLength(`grid.outline(${cell})`, grid.outline(cell), sides)
  if (corners.every((corner) => Number.isFinite(corner?.x) && Number.isFinite(corner.y))) return corners
  return fail(`grid.outline(${cell})`, 'corners with a finite x and y', corners)
}

/** The middle of a side, moved outwards from the cell by `beyond`. */
function middleOfSide(
  corners: readonly Corner[],
  side: number,
  beyond = 0,
  inside: Point = corners[side],
): Point {
  const from = corners[side]
  const to = corners[(side + 1) % corners.length]
  const { radius = 0 } = from
  const chord = Math.hypot(to.x - from.x, to.y - from.y)
  // To the left of the way that the side runs, which is where a clockwise arc bulges.
  const leftX = (to.y - from.y) / chord
  const leftY = (from.x - to.x) / chord
  const bulge = radius - Math.sign(radius) * Math.sqrt(Math.max(0, radius * radius - (chord * chord) / 4))
  const x = (from.x + to.x) / 2 + bulge * leftX
  const y = (from.y + to.y) / 2 + bulge * leftY
  const out = (x - inside.x) * leftX + (y - inside.y) * leftY < 0 ? -beyond : beyond
  return { x: x + out * leftX, y: y + out * leftY }
}

function drawWalls(maze: GridMaze): Pick<Drawing, 'walls' | 'bounds'> {
  const { firsts, beyond } = maze.graph
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  const include = ({ x, y }: Point): void => {
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x)
    bottom = Math.max(bottom, y)
  }
  const walls = buildText((write) => {
    const pen = createPen(write)
    for (let cell = 0; cell < maze.size; cell++) {
      const corners = readOutline(maze, cell)
      corners.forEach((corner, side) => {
        const next = beyond[firsts[cell] + side]
        include(corner)
        if (next < 0 && corner.radius) include(middleOfSide(corners, side))
        if (next < cell && !(maze.cells[cell] & (1 << side)))
          pen(corner, corners[(side + 1) % corners.length])
      })
    }
  })
  return {
    walls,
    bounds: {
      x: rounded(left),
      y: rounded(top),
      width: rounded(right - left),
      height: rounded(bottom - top),
    },
  }
}

/** The corners of the line through one cell of a path. It stops at the centre where no passage leads on. */
function crossCell(maze: GridMaze, path: readonly number[], index: number, leadsOut: boolean): Corner[] {
  const cell = path[index]
  const corners = readOutline(maze, cell)
  const centre = maze.centre(cell)
  const first = maze.graph.firsts[cell]
  const openSides = (next: number): number[] =>
    [...corners.keys()].filter(
      (side) => maze.cells[cell] & (1 << side) && maze.graph.beyond[first + side] === next,
    )
  const isFirst = index === 0
  const isLast = index === path.length - 1
  const doors = leadsOut && (isFirst || isLast) ? openSides(-1) : []
  const enter = (isFirst ? doors : openSides(path[index - 1])).at(0)
  const leave = (isLast ? doors : openSides(path[index + 1])).at(-1)

  const [from, to] = [enter, leave].map((side) => (side === undefined ? centre : middleOfSide(corners, side)))
  const line = [from, ...(maze.grid.bends?.(cell, from, to) ?? [centre]), to]
  if (isFirst && enter !== undefined) line.unshift(middleOfSide(corners, enter, LEAD_OUT, centre))
  if (isLast && leave !== undefined) line.push(middleOfSide(corners, leave, LEAD_OUT, centre))
  return line
}

export function drawGridMaze(
  maze: GridMaze,
  cells: readonly number[] | null | undefined,
  leadsOut: boolean,
): Drawing {
  checkInteger('maze.size', maze.size, 1, MAX_DRAWN_GRID_CELLS)
  const path = readList('path', cells ?? [], (name, cell) => checkInteger(name, cell, 0, maze.size - 1))
  const tips: Point[] = []
  const line = buildText((write) => {
    const pen = createPen(write)
    for (let index = 0; index < path.length; index++) {
      const corners = crossCell(maze, path, index, leadsOut)
      for (let corner = 1; corner < corners.length; corner++) pen(corners[corner - 1], corners[corner])
      if (index === 0 || index === path.length - 1) tips.push(...corners)
    }
  })
  const distinct = tips.filter(
    (point, index) => index === 0 || pointData(point) !== pointData(tips[index - 1]),
  )
  return { ...drawWalls(maze), wallStyle: 'round', line, ends: endsOf(distinct) }
}
