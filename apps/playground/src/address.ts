import { ALGORITHMS } from '@retro/seeded-maze'
import { DEFAULTS, RANGES, SEED_LENGTH, type Settings } from './settings.js'

interface Field<Value> {
  expected: string
  read(text: string): Value | undefined
}

function oneOf<Value>(values: Value[]): Field<Value> {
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

const FIELDS: { [Name in keyof Settings]: Field<Settings[Name]> } = {
  view: oneOf(['maze', 'rooms']),
  seed: {
    expected: `one line of up to ${SEED_LENGTH} characters`,
    read: (text) => (text.length <= SEED_LENGTH && !/[\r\n]/.test(text) ? text : undefined),
  },
  algorithm: oneOf(Object.keys(ALGORITHMS) as Settings['algorithm'][]),
  width: numeric(RANGES.width, 'whole number'),
  height: numeric(RANGES.height, 'whole number'),
  braid: numeric(RANGES.braid, 'number'),
  solution: oneOf([true, false]),
  x: numeric(RANGES.x, 'whole number'),
  y: numeric(RANGES.y, 'whole number'),
}

/** The settings in a query string. A bad value gives way to the default, and `problems` says so. */
export function readAddress(search: string): { settings: Settings; problems: string[] } {
  const query = new URLSearchParams(search)
  const settings = { ...DEFAULTS }
  const problems: string[] = []
  for (const name of Object.keys(FIELDS) as (keyof Settings)[]) {
    const text = query.get(name)
    if (text === null) continue
    const value = FIELDS[name].read(text)
    if (value !== undefined) Object.assign(settings, { [name]: value })
    else problems.push(`In the address, ${name} must be ${FIELDS[name].expected}. Using ${DEFAULTS[name]}.`)
  }
  return { settings, problems }
}

/** The query string for what is on show. It spells out defaults too, so that a link outlives a change to them. */
export function writeAddress({ view, x, y, ...maze }: Settings): string {
  const shown = Object.entries(view === 'rooms' ? { view, x, y } : maze)
  return `?${new URLSearchParams(shown.map(([name, value]) => [name, String(value)]))}`
}
