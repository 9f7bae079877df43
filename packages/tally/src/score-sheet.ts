import { checkAmount, checkFinite, checkObject, checkString, fail, readList } from '@retro/core'
import { wholePart } from './whole-part.js'

/** One thing that a stage is marked on. */
export interface LineOptions<Id extends string = string> {
  /** Its name, which no other line has. */
  id: Id
  /** What the player achieved. It may be a fraction, and without `of` negative. */
  value: number
  /** The most that could be achieved, which gives the line a `percent`. Default: none. */
  of?: number
  /** The points for each unit of `value`. Default: 0. */
  each?: number
  /** The points for all of `of`, paid in proportion. Default: 0. */
  full?: number
  /** The points added at 100%. Default: 0. */
  perfect?: number
}

/** Options of {@link scoreSheet}. */
export interface ScoreSheetOptions<Id extends string = string, Grade extends string = string> {
  /** The lines, in the order they are shown. */
  lines: readonly LineOptions<Id>[]
  /** The least total for each grade. Default: none. */
  grades?: Readonly<Record<Grade, number>>
  /** The least that the total can be. Default: none. */
  floor?: number
}

/** A line of a {@link ScoreSheet}. */
export interface SheetLine<Id extends string = string> {
  /** Its name. */
  id: Id
  /** What the player achieved. */
  value: number
  /** The most that could be achieved, or null. */
  of: number | null
  /** From 0 to 100, rounded down, so that 100 means all, as does 0 of 0. Null without `of`. */
  percent: number | null
  /** What it earns, rounded toward zero. */
  points: number
}

/** The figures of a results screen, as plain data. */
export interface ScoreSheet<Id extends string = string, Grade extends string = string> {
  /** The lines, in the order given. */
  lines: SheetLine<Id>[]
  /** The sum of the lines' points, or `floor` if that is more. */
  total: number
  /** The highest grade that the total reaches, or null. */
  grade: Grade | null
  /** The least that the total can be, or null. */
  floor: number | null
}

export const percentOf = (value: number, of: number): number =>
  value >= of ? 100 : wholePart((value / of) * 100)

/** Works out a results screen: each line's points, the total and the grade. */
export function scoreSheet<Id extends string, Grade extends string = never>(
  options: ScoreSheetOptions<Id, Grade>,
): ScoreSheet<Id, Grade> {
  const { grades = {}, floor } = checkObject('options', options)
  const ids = new Set<string>()
  const lines = readList('lines', options.lines, (name, line) => {
    const id = checkString(`${name}.id`, checkObject(name, line).id)
    if (ids.has(id)) fail(`${name}.id`, 'a unique string', id, true)
    ids.add(id)
    return markLine(name, line)
  })
  const sum = checkFinite(
    'the total',
    lines.reduce((points, line) => points + line.points, 0),
  )
  const total = floor === undefined ? sum : Math.max(sum, checkFinite('floor', floor))
  const reached = Object.entries<number>(checkObject('grades', grades))
    .filter(([grade, least]) => total >= checkFinite(`grades.${grade}`, least))
    .sort(([, a], [, b]) => b - a)
  return { lines, total, grade: (reached[0]?.[0] as Grade | undefined) ?? null, floor: floor ?? null }
}

function markLine<Id extends string>(name: string, line: LineOptions<Id>): SheetLine<Id> {
  const { id, value, of, each = 0, full = 0, perfect = 0 } = line
  const forEach = checkFinite(`${name}.value`, value) * checkFinite(`${name}.each`, each)
  checkFinite(`${name}.full`, full)
  checkFinite(`${name}.perfect`, perfect)
  if (of === undefined) {
    if (full || perfect) fail(`${name}.of`, 'a number, for full or perfect', of)
    return { id, value, of: null, percent: null, points: wholePart(forEach) }
  }
  const percent = percentOf(checkAmount(`${name}.value`, value), checkAmount(`${name}.of`, of))
  const forShare = percent === 100 ? full + perfect : full * (value / of)
  return {
    id,
    value,
    of,
    percent,
    points: wholePart(forEach + forShare, Math.abs(forEach) + Math.abs(forShare)),
  }
}
