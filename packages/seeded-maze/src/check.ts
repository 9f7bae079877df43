import type { Algorithm } from './algorithm.js'
import { SIDES } from './sides.js'
import type { Side } from './types.js'

/** The most cells for a result made of objects, array items or text: 2^24. More would exhaust the heap. */
export const MAX_LISTED_CELLS = 16_777_216

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value)
  if (typeof value === 'function') return 'a function'
  if (typeof value === 'bigint') return `${value}n`
  return value && typeof value === 'object' ? 'an object' : String(value)
}

/** Throws a RangeError if `value` has the right type, or else a TypeError. */
export function fail(name: string, expected: string, value: unknown, rightType?: boolean): never {
  throw new (rightType ? RangeError : TypeError)(`${name} must be ${expected}, got ${show(value)}`)
}

export function checkObject(name: string, value: unknown): void {
  if (typeof value !== 'object' || !value) fail(name, 'an object', value)
}

export function checkArray(name: string, value: unknown): void {
  if (!Array.isArray(value)) fail(name, 'an array', value)
}

export function checkLength(name: string, value: unknown[], length: number): void {
  checkArray(name, value)
  if (value.length !== length) fail(`${name}.length`, `${length}`, value.length, true)
}

export function checkCoordinate(name: string, value: number): void {
  if (!Number.isInteger(value)) fail(name, 'a whole number', value, typeof value === 'number')
}

export function checkInteger(name: string, value: number, min: number, max: number): void {
  if (!(Number.isInteger(value) && value >= min && value <= max)) {
    fail(name, `a whole number from ${min} to ${max}`, value, typeof value === 'number')
  }
}

export function checkSafeInteger(name: string, value: number): void {
  if (!Number.isSafeInteger(value))
    fail(name, 'a whole number within ±(2^53 - 1)', value, typeof value === 'number')
}

export function checkShare(name: string, value: number): void {
  const isNumber = typeof value === 'number'
  if (!(isNumber && value >= 0 && value <= 1)) fail(name, 'a number from 0 to 1', value, isNumber)
}

export function checkSeed(name: string, value: unknown): void {
  if (typeof value !== 'string' && !Number.isFinite(value)) {
    fail(name, 'a string or a finite number', value, typeof value === 'number')
  }
}

export function checkSnapshot(value: { version: 1 }, name = 'snapshot'): void {
  checkObject(name, value)
  if (value.version !== 1) fail(`${name}.version`, '1', value.version, typeof value.version === 'number')
}

/** Checks the sides of a grid and the number of its cells. */
export function checkSize(width: number, height: number, maxCells = 2 ** 26): void {
  checkInteger('width', width, 1, maxCells)
  checkInteger('height', height, 1, maxCells)
  checkInteger('width * height', width * height, 1, maxCells)
}

/** Returns the side's bit. */
export function checkSide(name: string, side: Side): number {
  const index = SIDES.indexOf(side)
  if (index < 0) fail(name, SIDES.map(show).join(' or '), side, typeof side === 'string')
  return 1 << index
}

export function checkAlgorithm(algorithm: Algorithm): void {
  if (typeof algorithm?.carve !== 'function') fail('algorithm', 'an imported algorithm', algorithm)
}

export function checkString(name: string, value: string): void {
  if (typeof value !== 'string') fail(name, 'a string', value)
}

export function checkPositive(name: string, value: number): void {
  if (!(Number.isFinite(value) && value > 0)) {
    fail(name, 'a finite number above 0', value, typeof value === 'number')
  }
}

export function checkTileSize(tileSize: number): void {
  checkInteger('tileSize', tileSize, 1, 4096)
}
