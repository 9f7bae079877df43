import { checkScore, show } from './check.js'
import type { ImportedScore } from './types.js'

const NO_NAME = '---'
/** In lower case and without separators, the likeliest first. */
const NAME_KEYS = ['name', 'initials', 'playername', 'username', 'nickname', 'player']
const SCORE_KEYS = ['score', 'highscore', 'hiscore', 'points']
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i
/** Days, and times with a zone: the forms that mean the same moment on every machine. */
const ISO_DATE = /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-]\d\d:\d\d))?$/
/** March 1973 in ms. A smaller number is likelier to be seconds, or no date at all. */
const MIN_EPOCH_MS = 1e11

type Fields = Map<string, { key: string; value: unknown }>

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Reads a number, or a string that is plainly one. "3,500" is not: it is 3.5 in half the world. */
export function toNumber(value: unknown): number | undefined {
  if (typeof value === 'number') return value
  return typeof value === 'string' && DECIMAL.test(value.trim()) ? Number(value) : undefined
}

/** An object's fields by their keys in lower case and without separators. */
export function fieldsOf(object: Record<string, unknown>, where: string): Fields {
  const fields: Fields = new Map()
  for (const [key, value] of Object.entries(object)) {
    const plain = key.toLowerCase().replace(/[\s_-]/g, '')
    const other = fields.get(plain)
    if (other) throw new RangeError(`${where}keys must be distinct, got ${show(other.key)} and ${show(key)}`)
    fields.set(plain, { key, value })
  }
  return fields
}

/** Takes the first of `keys` out of `fields`, and returns its value. */
function take(fields: Fields, ...keys: string[]): unknown {
  const key = keys.find((each) => fields.has(each)) ?? keys[0]
  const value = fields.get(key)?.value
  fields.delete(key)
  return value
}

/** A date that would need a guess stays in `fields`, and so ends up in `data`. */
function takeDate(fields: Fields): number | null {
  const value = fields.get('date')?.value ?? null
  const date = typeof value === 'string' && ISO_DATE.test(value) ? Date.parse(value) : (toNumber(value) ?? 0)
  const isCertain = date >= MIN_EPOCH_MS
  if (isCertain || value === null) fields.delete('date')
  return isCertain ? date : null
}

function fromObject(row: Record<string, unknown>, where: string): Record<string, unknown> {
  const fields = fieldsOf(row, where)
  if (!SCORE_KEYS.some((key) => fields.has(key))) {
    throw new RangeError(`${where}keys must be "name" and "score", got ${show(Object.keys(row).join(', '))}`)
  }
  const common = { name: take(fields, ...NAME_KEYS), score: take(fields, ...SCORE_KEYS) }
  // Only this library's own ids are kept. Another game's 1, 2, 3 would make two files' rows look the same.
  if (fields.has('isdefault')) {
    const date = take(fields, 'date')
    const isDefault = String(take(fields, 'isdefault')).toLowerCase() === 'true'
    return {
      ...common,
      id: take(fields, 'id'),
      date: toNumber(date) ?? date,
      data: take(fields, 'data'),
      isDefault,
    }
  }
  take(fields, 'rank')
  const date = takeDate(fields)
  if (fields.size === 1 && fields.has('data')) return { ...common, date, data: take(fields, 'data') }
  const rest = [...fields.values()].map(({ key, value }) => [key, value])
  return { ...common, date, data: rest.length > 0 ? Object.fromEntries(rest) : undefined }
}

function fromPair(pair: unknown[], where: string): Record<string, unknown> {
  // A real number is surer to be the score than a numeric string, which may be a name like "007".
  const numbers = pair.filter((cell) => typeof cell === 'number')
  const scores = numbers.length > 0 ? numbers : pair.filter((cell) => toNumber(cell) !== undefined)
  if (pair.length !== 2 || scores.length !== 1) {
    const got = pair.slice(0, 5).map(show).join(', ')
    throw new RangeError(`${where}a pair must be one name and one score, got [${got}]`)
  }
  return { score: scores[0], name: pair[1 - pair.indexOf(scores[0])] }
}

/** Reads an object, a pair or a bare number. `where` begins each message. */
export function readRow(row: unknown, where: string): ImportedScore {
  const cells = isRecord(row)
    ? fromObject(row, where)
    : Array.isArray(row)
      ? fromPair(row, where)
      : { score: row }
  const name = typeof cells.name === 'number' ? String(cells.name) : (cells.name ?? '')
  // Decoding leaves this mark where a byte was not UTF-8. A row with an id was accepted by a table as it is.
  if (typeof name === 'string' && name.includes('\ufffd') && cells.id === undefined) {
    throw new RangeError(`${where}name must be saved as UTF-8, got ${show(name)}`)
  }
  const isNameless = typeof name === 'string' && name.trim() === ''
  const unchecked = {
    ...cells,
    name: isNameless ? NO_NAME : name,
    score: toNumber(cells.score) ?? cells.score,
  }
  const { id, date, data, ...rest } = checkScore(unchecked as ImportedScore, where)
  return {
    ...rest,
    ...(id !== undefined && { id }),
    ...(date !== null && { date }),
    ...(data !== undefined && { data }),
    ...(cells.isDefault === true && { isDefault: true }),
  }
}
