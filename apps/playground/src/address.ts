import { ALGORITHMS } from '@retro/seeded-maze'
import { CHOICES, DEFAULTS, LENGTHS, RANGES, SETTINGS_OF, type Settings, SIZES } from './settings.js'

interface Field<Value> {
  expected: string
  read(text: string): Value | undefined
}

function oneOf<Value>(values: readonly Value[]): Field<Value> {
  return {
    expected: `one of ${values.join(', ')}`,
    read: (text) => values.find((value) => String(value).toLowerCase() === text.trim().toLowerCase()),
  }
}

function numeric({ min, max }: { min: number; max: number }, kind: 'whole number' | 'number'): Field<number> {
  return {
    expected: `a ${kind} from ${min} to ${max}`,
    read(text) {
      const value = text.trim() === '' ? Number.NaN : Number(text)
      return value >= min && value <= max && (kind === 'number' || Number.isInteger(value))
        ? value
        : undefined
    },
  }
}

function line(length: number): Field<string> {
  return {
    expected: `one line of up to ${length} characters`,
    read: (text) => (text.length <= length && !/[\r\n]/.test(text) ? text : undefined),
  }
}

const FIELDS: { [Name in keyof Settings]: Field<Settings[Name]> } = {
  view: oneOf(CHOICES.view),
  kind: oneOf(CHOICES.kind),
  seed: line(LENGTHS.seed),
  algorithm: oneOf(Object.keys(ALGORITHMS) as Settings['algorithm'][]),
  width: numeric(RANGES.width, 'whole number'),
  height: numeric(RANGES.height, 'whole number'),
  braid: numeric(RANGES.braid, 'number'),
  rings: numeric(RANGES.rings, 'whole number'),
  symmetry: oneOf(CHOICES.symmetry),
  wrap: oneOf(CHOICES.wrap),
  hall: oneOf([true, false]),
  doors: oneOf(CHOICES.doors),
  locks: numeric(RANGES.locks, 'whole number'),
  loops: numeric(RANGES.loops, 'number'),
  fill: numeric(RANGES.fill, 'number'),
  sight: numeric(RANGES.sight, 'whole number'),
  range: numeric(RANGES.range, 'whole number'),
  smooth: oneOf([true, false]),
  title: line(LENGTHS.title),
  difficulty: oneOf(CHOICES.difficulty),
  perPage: oneOf(CHOICES.perPage),
  count: numeric(RANGES.count, 'whole number'),
  solution: oneOf([true, false]),
  x: numeric(RANGES.x, 'whole number'),
  y: numeric(RANGES.y, 'whole number'),
}

/** The settings in a query string. A bad value gives way to the default, and `problems` says so. */
export function readAddress(search: string): { settings: Settings; problems: string[] } {
  const query = new URLSearchParams(search)
  const settings = { ...DEFAULTS, ...SIZES[FIELDS.kind.read(query.get('kind') ?? '') ?? DEFAULTS.kind] }
  const problems: string[] = []
  for (const name of Object.keys(FIELDS) as (keyof Settings)[]) {
    const text = query.get(name)
    if (text === null) continue
    const value = FIELDS[name].read(text)
    if (value !== undefined) Object.assign(settings, { [name]: value })
    else problems.push(`In the address, ${name} must be ${FIELDS[name].expected}. Using ${settings[name]}.`)
  }
  return { settings, problems }
}

/** The query string for what is on show. It spells out defaults too, so that a link outlives a change to them. */
export function writeAddress(settings: Settings): string {
  const map: (keyof Settings)[] = ['kind', 'seed', ...SETTINGS_OF[settings.kind]]
  const shown: Record<Settings['view'], (keyof Settings)[]> = {
    maze: [...map, 'solution'],
    puzzles: ['view', ...map, 'title', 'difficulty', 'count', 'perPage'],
    rooms: ['view', 'x', 'y'],
  }
  return `?${new URLSearchParams(shown[settings.view].map((name) => [name, String(settings[name])]))}`
}
