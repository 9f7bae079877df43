import { checkInteger, checkObject } from '@retro/core'
import { checkSeed, checkSize } from '../check.js'
import type { Cell, Seed, Tiles } from '../types.js'

/** What every level is made from. */
export interface LevelOptions {
  /** In tiles, from 8. A level has at most 2^22 tiles. */
  width: number
  /** In tiles, from 8. */
  height: number
  /** The same seed and options always give the same level. */
  seed: Seed
}

/** Tiles whose border is wall and whose floor all connects. */
export interface Level extends Tiles {
  /** A floor tile to begin on. */
  start: Cell
  /** A floor tile far from the start. */
  exit: Cell
}

export const FLOOR_TILE = 0
export const WALL_TILE = 1

const MIN_SIDE = 8
const MAX_LEVEL_TILES = 1 << 22

export function checkLevel(options: LevelOptions): void {
  const { width, height, seed } = checkObject('options', options)
  checkSeed('seed', seed)
  checkInteger('width', width, MIN_SIDE)
  checkInteger('height', height, MIN_SIDE)
  checkSize(width, height, MAX_LEVEL_TILES)
}

function toJSON(this: Level): object {
  return { ...this, data: Array.from(this.data) }
}

/** Makes `JSON.stringify` write the tiles as an array. The method is not enumerable, so the level can still be cloned. */
export function withToJSON<Made extends Level>(level: Made): Made {
  return Object.defineProperty(level, 'toJSON', { value: toJSON, writable: true, configurable: true })
}
