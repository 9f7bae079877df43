import { ALGORITHMS } from '@retro/seeded-maze'
import { GRADES } from './difficulty.js'

/** The most characters in each text. */
export const LENGTHS = { seed: 100, title: 60 }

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
  difficulty: ['as under Maze', ...(Object.keys(GRADES) as (keyof typeof GRADES)[])],
  perPage: [1, 2, 4],
} as const

type Chosen = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] }

/** `count` is the number of puzzles, and `x` and `y` are the Berzerk room. */
export interface Settings extends Chosen, Record<keyof typeof RANGES, number> {
  seed: string
  title: string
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
  title: 'Maze puzzles',
  difficulty: 'as under Maze',
  count: 4,
  perPage: 4,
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

/** Only squares can be carved by the algorithms that take no mask. */
export function suits(algorithm: string, kind: Kind): boolean {
  return kind === 'square' || ALGORITHMS[algorithm as Settings['algorithm']].takesMask
}

/** The changes that go with choosing a kind. */
export function toKind({ algorithm }: Settings, kind: Kind): Partial<Settings> {
  return { kind, ...SIZES[kind], algorithm: suits(algorithm, kind) ? algorithm : 'backtracker' }
}

export const randomSeed = (): string => Math.random().toString(36).slice(2, 8)

export type Change = (changes: Partial<Settings>) => void
