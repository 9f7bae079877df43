import type { ALGORITHMS } from '@retro/seeded-maze'

export const SEED_LENGTH = 100

export const RANGES = {
  width: { min: 2, max: 100 },
  height: { min: 2, max: 100 },
  braid: { min: 0, max: 1 },
  x: { min: 0, max: 255 },
  y: { min: 0, max: 255 },
}

export interface Settings {
  view: 'maze' | 'rooms'
  seed: string
  algorithm: keyof typeof ALGORITHMS
  width: number
  height: number
  braid: number
  solution: boolean
  /** The Berzerk room. */
  x: number
  y: number
}

export const DEFAULTS: Settings = {
  view: 'maze',
  seed: 'deadbolt',
  algorithm: 'backtracker',
  width: 24,
  height: 16,
  braid: 0,
  solution: false,
  x: 83,
  y: 49,
}

export type Change = (changes: Partial<Settings>) => void
