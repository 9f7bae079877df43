import { type Cell, type FlowField, neighbour, type Rect } from '@retro/seeded-maze'
import type { Point } from '../../common/geometry.js'
import { px } from '../../common/units.js'
import { TILE, TILE_SIZE } from './floor.js'

/** Any map of `TILE` values. */
export interface Grid {
  width: number
  height: number
  data: number[]
}

/** How far a walker reaches from its centre, as walls see it. */
export const BODY = px(6)

/** A tile is 2 to this power subpixels wide. */
const TILE_BITS = 8

/** The column or row that holds a subpixel. */
export function tileOf(subpixels: number): number {
  return subpixels >> TILE_BITS
}

export function cellOf({ x, y }: Point): Cell {
  return { x: tileOf(x), y: tileOf(y) }
}

export function centreOf({ x, y }: Cell): Point {
  return { x: x * TILE_SIZE + TILE_SIZE / 2, y: y * TILE_SIZE + TILE_SIZE / 2 }
}

export function middleOf({ x, y, width, height }: Rect): Cell {
  return { x: x + (width >> 1), y: y + (height >> 1) }
}

export function cellsOf({ x, y, width, height }: Rect): Cell[] {
  const cells: Cell[] = []
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) cells.push({ x: column, y: row })
  }
  return cells
}

export function around({ x, y }: Cell, reach: number): Rect {
  return { x: x - reach, y: y - reach, width: 2 * reach + 1, height: 2 * reach + 1 }
}

export function indexOf({ width }: Grid, { x, y }: Cell): number {
  return y * width + x
}

/** The tile that is so many steps along a field, or its goal. */
export function stepsAlong(field: FlowField, from: Cell, steps: number): Cell {
  const side = steps > 0 && field.next(from)
  return side ? stepsAlong(field, neighbour(from, side), steps - 1) : from
}

export function solidGrid(width: number, height: number): Grid {
  return { width, height, data: new Array<number>(width * height).fill(TILE.wall) }
}

/** Beyond the map, all is wall. */
export function tileIn({ width, height, data }: Grid, column: number, row: number): number {
  return column < 0 || row < 0 || column >= width || row >= height ? TILE.wall : data[row * width + column]
}

export function isGround(grid: Grid, column: number, row: number): boolean {
  return tileIn(grid, column, row) === TILE.ground
}

/** Whether this subpixel is inside anything solid. */
export function isSolidAt(grid: Grid, x: number, y: number): boolean {
  return !isGround(grid, tileOf(x), tileOf(y))
}

/** Whether a walker has room with its centre here. */
export function hasRoom(grid: Grid, x: number, y: number): boolean {
  const right = x + BODY - 1
  const bottom = y + BODY - 1
  return !(
    isSolidAt(grid, x - BODY, y - BODY) ||
    isSolidAt(grid, right, y - BODY) ||
    isSolidAt(grid, x - BODY, bottom) ||
    isSolidAt(grid, right, bottom)
  )
}

/** Where a walker stops, flush with the side of its tile. */
function flush(from: number, step: number): number {
  return tileOf(from) * TILE_SIZE + (step > 0 ? TILE_SIZE - BODY : BODY)
}

/** Moves a walker by at most `BODY`, one axis at a time, so that it slides along what stops it. */
export function slide(grid: Grid, body: Point, across: number, down: number): void {
  if (across !== 0) body.x = hasRoom(grid, body.x + across, body.y) ? body.x + across : flush(body.x, across)
  if (down !== 0) body.y = hasRoom(grid, body.x, body.y + down) ? body.y + down : flush(body.y, down)
}

export function isDoor(tile: number): boolean {
  return tile === TILE.redDoor || tile === TILE.blueDoor
}

/** The same map with its coloured doors open. */
export function withDoorsOpen({ width, height, data }: Grid): Grid {
  return { width, height, data: data.map((tile) => (isDoor(tile) ? TILE.ground : tile)) }
}
