import { checkChoice, checkInteger, fail } from '@retro/core'
import { SIDES } from './square/sides.js'
import type { Seed, Side } from './types.js'

const MAX_CELLS = 2 ** 26
/** The most cells for a result made of objects, array items or text. More would exhaust the heap. */
export const MAX_LISTED_CELLS = 2 ** 24
export const MAX_TILE_SIZE = 4096

export function checkCoordinate(name: string, value: number): void {
  if (!Number.isInteger(value)) fail(name, 'a whole number', value, typeof value === 'number')
}

export function checkSafeInteger(name: string, value: number): void {
  if (Number.isSafeInteger(value)) return
  fail(name, 'a whole number within ±(2^53 - 1)', value, typeof value === 'number')
}

export function checkSeed(name: string, seed: Seed): Seed {
  if (typeof seed === 'string' || Number.isFinite(seed)) return seed
  return fail(name, 'a string or a finite number', seed, typeof seed === 'number')
}

/** Checks the sides of a grid and the number of its cells. */
export function checkSize(width: number, height: number, maxCells = MAX_CELLS): void {
  checkInteger('width', width, 1, maxCells)
  checkInteger('height', height, 1, maxCells)
  checkInteger('width * height', width * height, 1, maxCells)
}

/** Returns the side's bit. */
export function checkSide(name: string, side: Side): number {
  const index = SIDES.indexOf(side)
  if (index < 0) checkChoice(name, side, SIDES)
  return 1 << index
}
