import type { Maze } from '../square/maze.js'
import { neighbour } from '../square/neighbour.js'
import { EAST, GAP, NORTH, OPPOSITE, SIDES, SOUTH, WEST } from '../square/sides.js'
import type { Cell, Point, Side, TilesLike } from '../types.js'
import { buildText, type Write } from './build-text.js'
import { type Drawing, endsOf, LEAD_OUT, pointData } from './drawing.js'
import { landmarksOf } from './landmarks.js'
import { sideBetween } from './side-between.js'

/** Writes the walls along parallel grid lines, each unbroken run as one stroke. */
function strokes(
  lines: number,
  length: number,
  isWall: (line: number, along: number) => boolean,
  stroke: (line: number, start: number, run: number) => void,
): void {
  for (let line = 0; line < lines; line++) {
    for (let start = 0, along = 0; along <= length; along++) {
      if (along < length && isWall(line, along)) continue
      if (along > start) stroke(line, start, along - start)
      start = along + 1
    }
  }
}

function writeWalls({ width, height, cells }: Maze, write: Write): void {
  const isClosed = (x: number, y: number, side: number): boolean =>
    x >= 0 && x < width && y >= 0 && y < height && (cells[y * width + x] & (side | GAP)) === 0
  strokes(
    height + 1,
    width,
    (y, x) => isClosed(x, y, NORTH) || isClosed(x, y - 1, SOUTH),
    (y, x, run) => write(`M${x} ${y}h${run}`),
  )
  strokes(
    width + 1,
    height,
    (x, y) => isClosed(x, y, WEST) || isClosed(x - 1, y, EAST),
    (x, y, run) => write(`M${x} ${y}v${run}`),
  )
}

function middleOf({ x, y }: Cell): Point {
  return { x: x + 0.5, y: y + 0.5 }
}

/** The point that far from the middle of a cell towards a side. */
function towards(cell: Cell, side: Side, distance: number): Point {
  const { x, y } = neighbour(cell, side)
  return middleOf({ x: cell.x + (x - cell.x) * distance, y: cell.y + (y - cell.y) * distance })
}

/** For each door of the cell, a point outside it. */
function beyondDoors(maze: Maze, cell: Cell): Point[] {
  const doors = SIDES.filter((side) => maze.isOpen(cell.x, cell.y, side) && !maze.step(cell, side))
  return doors.map((side) => towards(cell, side, 0.5 + LEAD_OUT))
}

/** The side by which a step goes through a tunnel, if it does. */
function tunnelBetween(maze: Maze, from: Cell, to: Cell): Side | undefined {
  const side = maze.wrap && sideBetween(maze, from, to)
  if (!side) return undefined
  const { x, y } = neighbour(from, side)
  return maze.has(x, y) ? undefined : side
}

export function drawMaze(maze: Maze, path: readonly Cell[], leadsOut: boolean): Drawing {
  const bounds = { x: 0, y: 0, width: maze.width, height: maze.height }
  const walls = buildText((write) => writeWalls(maze, write))
  if (path.length === 0) return { bounds, walls, wallStyle: 'square', line: '' }

  const last = path[path.length - 1]
  const before = leadsOut ? beyondDoors(maze, path[0])[0] : undefined
  const after = leadsOut ? beyondDoors(maze, last).at(-1) : undefined
  const ends = { start: before ?? middleOf(path[0]), end: middleOf(last), approach: middleOf(last) }
  const line = buildText((write) => {
    let pen: Point | undefined
    const go = (point: Point, command = pen ? 'L' : 'M'): void => {
      write(command + pointData(point))
      ends.approach = pen ?? point
      ends.end = point
      pen = point
    }
    if (before) go(before)
    path.forEach((cell, index) => {
      const tunnel = index > 0 && tunnelBetween(maze, path[index - 1], cell)
      if (tunnel) {
        go(towards(path[index - 1], tunnel, 0.5))
        go(towards(cell, OPPOSITE[tunnel], 0.5), 'M')
      }
      go(middleOf(cell))
    })
    if (after) go(after)
  })
  return { bounds, walls, wallStyle: 'square', line, ends }
}

export function drawTiles(tiles: TilesLike, path: readonly Cell[]): Drawing {
  const { width, height, data } = tiles
  const walls = buildText((write) =>
    strokes(
      height,
      width,
      (y, x) => data[y * width + x] !== 0,
      (y, x, run) => write(`M${x} ${y}h${run}v1h-${run}z`),
    ),
  )
  const points = path.map(middleOf)
  const line = buildText((write) => {
    for (const [index, point] of points.entries()) write((index > 0 ? 'L' : 'M') + pointData(point))
  })
  return {
    bounds: { x: 0, y: 0, width, height },
    walls,
    wallStyle: 'solid',
    line,
    ends: endsOf(points),
    landmarks: landmarksOf(tiles),
  }
}
