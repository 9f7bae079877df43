import type { ALGORITHMS } from '@retro/seeded-maze'

export const SEED_LENGTH = 100

export const RANGES = {
  width: { min: 2, max: 100 },
  height: { min: 2, max: 100 },
  rings: { min: 2, max: 50 },
  braid: { min: 0, max: 1 },
  locks: { min: 0, max: 5 },
  loops: { min: 0, max: 1 },
  fill: { min: 0.3, max: 0.55 },
  sight: { min: 0, max: 40 },
  range: { min: 0, max: 20 },
  count: { min: 1, max: 24 },
  x: { min: 0, max: 255 },
  y: { min: 0, max: 255 },
}

const AXES = ['none', 'x', 'y', 'xy'] as const

export const CHOICES = {
  view: ['maze', 'puzzles', 'rooms'],
  kind: ['square', 'round', 'hexagons', 'triangles', 'dungeon', 'cave'],
  symmetry: AXES,
  wrap: AXES,
  doors: ['corners', 'furthest'],
} as const

type Chosen = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] }

/** `count` is the number of puzzles, and `x` and `y` are the Berzerk room. */
export interface Settings extends Chosen, Record<keyof typeof RANGES, number> {
  seed: string
  algorithm: keyof typeof ALGORITHMS
  hall: boolean
  smooth: boolean
  solution: boolean
}

export type Kind = Settings['kind']

export const DEFAULTS: Settings = {
  view: 'maze',
  kind: 'square',
  seed: 'deadbolt',
  algorithm: 'backtracker',
  width: 24,
  height: 16,
  rings: 10,
  braid: 0,
  symmetry: 'none',
  wrap: 'none',
  hall: false,
  doors: 'corners',
  locks: 2,
  loops: 0.3,
  fill: 0.45,
  sight: 10,
  range: 6,
  smooth: true,
  solution: false,
  count: 4,
  x: 83,
  y: 49,
}

/** The size that each kind opens with. */
export const SIZES: Record<Kind, Pick<Settings, 'width' | 'height'>> = {
  square: { width: 24, height: 16 },
  round: { width: 24, height: 16 },
  hexagons: { width: 20, height: 16 },
  triangles: { width: 35, height: 14 },
  dungeon: { width: 70, height: 45 },
  cave: { width: 70, height: 45 },
}

/** The settings that bear on each kind, besides its seed. */
export const SETTINGS_OF: Record<Kind, (keyof Settings)[]> = {
  square: ['algorithm', 'width', 'height', 'braid', 'symmetry', 'wrap', 'hall', 'doors'],
  round: ['algorithm', 'rings', 'braid'],
  hexagons: ['algorithm', 'width', 'height', 'braid'],
  triangles: ['algorithm', 'width', 'height', 'braid'],
  dungeon: ['width', 'height', 'locks', 'loops', 'sight', 'range', 'smooth'],
  cave: ['width', 'height', 'fill', 'sight', 'range', 'smooth'],
}

export function isLevel(kind: Kind): boolean {
  return kind === 'dungeon' || kind === 'cave'
}

export type Change = (changes: Partial<Settings>) => void
