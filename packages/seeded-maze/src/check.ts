import type { Algorithm } from './algorithm.js'
import type { Maze } from './maze.js'
import { SIDE_NAMES } from './sides.js'
import type { Cell, Side } from './types.js'

/** The most cells for a result made of objects, array items or text: 2^24. More would exhaust the heap. */
export const MAX_LISTED_CELLS = 16_777_216

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value)
  if (Array.isArray(value)) return `an array of ${value.length}`
  if (typeof value === 'bigint') return `${value}n`
  return Object(value) === value ? `a value of type ${typeof value}` : String(value)
}

/** Throws a RangeError if the value is at least of the right type, and otherwise a TypeError. */
export function refuse(name: string, expected: string, value: unknown, rightType = false): never {
  throw new (rightType ? RangeError : TypeError)(`${name} must be ${expected}, got ${show(value)}`)
}

export function checkObject(name: string, value: unknown): void {
  if (typeof value !== 'object' || !value) refuse(name, 'an object', value)
}

export function checkArray(name: string, value: unknown): void {
  if (!Array.isArray(value)) refuse(name, 'an array', value)
}

export function checkInteger(name: string, value: number): void {
  if (!Number.isInteger(value)) refuse(name, 'an integer', value, typeof value === 'number')
}

export function checkRange(name: string, value: number, min: number, max: number): void {
  if (!(Number.isInteger(value) && value >= min && value <= max)) {
    refuse(name, `an integer from ${min} to ${max}`, value, typeof value === 'number')
  }
}

export function checkSafeInteger(name: string, value: number): void {
  if (!Number.isSafeInteger(value)) refuse(name, 'a safe integer', value, typeof value === 'number')
}

export function checkShare(name: string, value: number): void {
  const isNumber = typeof value === 'number'
  if (!(isNumber && value >= 0 && value <= 1)) refuse(name, 'a number from 0 to 1', value, isNumber)
}

export function checkSeed(name: string, value: unknown): void {
  if (typeof value !== 'string' && !Number.isFinite(value)) {
    refuse(name, 'a string or a finite number', value, typeof value === 'number')
  }
}

export function checkVersion(name: string, value: { version: number }): void {
  checkObject(name, value)
  if (value.version !== 1) refuse(`${name}.version`, '1', value.version, typeof value.version === 'number')
}

/** Checks the sides of a grid and the number of its cells. */
export function checkSize(width: number, height: number, maxCells = 2 ** 26): void {
  checkRange('width', width, 1, maxCells)
  checkRange('height', height, 1, maxCells)
  checkRange('width * height', width * height, 1, maxCells)
}

/** Goes by shape, since a program may hold both the ESM and the CommonJS `Maze`. */
export function checkMaze(maze: Maze): void {
  if (typeof maze?.isOpen !== 'function' || !maze.cells) refuse('maze', 'a Maze', maze)
}

/** Returns the index of the cell in `maze.cells`. */
export function checkCell(name: string, cell: Cell, maze: Maze): number {
  checkObject(name, cell)
  checkRange(`${name}.x`, cell.x, 0, maze.width - 1)
  checkRange(`${name}.y`, cell.y, 0, maze.height - 1)
  return cell.y * maze.width + cell.x
}

/** Returns the side's bit. */
export function checkSide(name: string, side: Side): number {
  const index = SIDE_NAMES.indexOf(side)
  if (index < 0) refuse(name, `one of ${SIDE_NAMES.join(', ')}`, side, typeof side === 'string')
  return 1 << index
}

export function checkAlgorithm(algorithm: Algorithm): void {
  if (typeof algorithm?.carve !== 'function') refuse('algorithm', 'an imported algorithm', algorithm)
}

export function checkString(name: string, value: string): void {
  if (typeof value !== 'string') refuse(name, 'a string', value)
}

export function checkPositive(name: string, value: number): void {
  if (!(Number.isFinite(value) && value > 0)) {
    refuse(name, 'a finite number above 0', value, typeof value === 'number')
  }
}

export function checkTileSize(tileSize: number): void {
  checkRange('tileSize', tileSize, 1, 4096)
}

export function checkListable(maze: Maze): void {
  checkMaze(maze)
  checkSize(maze.width, maze.height, MAX_LISTED_CELLS)
}

/** Returns no cells for no path, so that the result of `solve` can be passed as it is. */
export function checkPath(path: readonly Cell[] | null | undefined, maze: Maze): readonly Cell[] {
  const cells = path ?? []
  checkArray('path', cells)
  for (let index = 0; index < cells.length; index++) checkCell(`path[${index}]`, cells[index], maze)
  return cells
}
