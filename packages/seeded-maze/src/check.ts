import { checkChoice, checkInteger, checkObject, fail } from '@retro/core'
import { EAST, NORTH, SIDES, SOUTH, WEST } from './square/sides.js'
import type { Axes, Cell, Seed, Side } from './types.js'

const MAX_CELLS = 1 << 26
/** Enough for the tiles of any maze at their default sizes. */
export const MAX_TILES = 1 << 29
export const MAX_TILE_SIZE = 4096

export function checkCoordinate(name: string, value: number): void {
  if (!Number.isInteger(value)) fail(name, 'a whole number', value, typeof value === 'number')
}

export function checkSafeInteger(name: string, value: number): void {
  if (Number.isSafeInteger(value)) return
  fail(name, 'a whole number within ±(2^53 - 1)', value, typeof value === 'number')
}

export function checkPositive(name: string, value: number): number {
  if (Number.isFinite(value) && value > 0) return value
  return fail(name, 'a finite number above 0', value, typeof value === 'number')
}

export function checkSeed(name: string, seed: Seed): Seed {
  if (typeof seed === 'string' || typeof seed === 'bigint' || Number.isFinite(seed)) return seed
  return fail(name, 'a string, a finite number or a BigInt', seed, typeof seed === 'number')
}

/** Checks the sides of a grid and the number of its cells. */
export function checkSize(width: number, height: number, maxCells = MAX_CELLS): void {
  checkInteger('width', width, 1, maxCells)
  checkInteger('height', height, 1, maxCells)
  checkInteger('width * height', width * height, 1, maxCells)
}

/** Returns the side's bit. */
export function checkSide(name: string, side: Side): number {
  // Searching `SIDES` would make `FlowField.next` a quarter slower.
  if (side === 'north') return NORTH
  if (side === 'east') return EAST
  if (side === 'south') return SOUTH
  if (side !== 'west') checkChoice(name, side, SIDES)
  return WEST
}

export function checkAxes(name: string, axes: Axes | undefined): Axes | undefined {
  return axes === undefined ? axes : checkChoice<Axes>(name, axes, ['x', 'y', 'xy'])
}

/** Returns the cell's index, counted row by row. */
export function checkCell(
  name: string,
  cell: Cell,
  { width, height }: { width: number; height: number },
): number {
  const { x, y } = checkObject(name, cell)
  // The names are built only for a message, since `FlowField` must not allocate.
  if (!Number.isInteger(x) || x < 0 || x >= width) checkInteger(`${name}.x`, x, 0, width - 1)
  if (!Number.isInteger(y) || y < 0 || y >= height) checkInteger(`${name}.y`, y, 0, height - 1)
  return y * width + x
}
