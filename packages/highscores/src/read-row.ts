import { checkScore, show } from './check.js'
import { type Fields, fieldsOf, isRecord, take } from './fields.js'
import { toNumber } from './to-number.js'
import type { ImportedScore } from './types.js'

const NO_NAME = '---'
/** In lower case and without separators, the likeliest first. */
const NAME_KEYS = ['name', 'initials', 'playername', 'username', 'nickname', 'player']
const SCORE_KEYS = ['score', 'highscore', 'hiscore', 'points']
/** Days, and times with a zone: the forms that mean the same moment on every machine. */
const ISO_DATE = /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-]\d\d:\d\d))?$/
/** March 1973 in ms. A smaller number is likelier to be seconds, or no date at all. */
const MIN_EPOCH_MS = 1e11

/** A row's values, found but not yet checked. */
type Cells = { [Key in keyof ImportedScore]?: unknown }

/** A date that would need a guess stays in `fields`, and so ends up in `data`. */
function takeDate(fields: Fields): number | null {
  const value = fields.get('date')?.value ?? null
  const date = typeof value === 'string' && ISO_DATE.test(value) ? Date.parse(value) : (toNumber(value) ?? 0)
  const isCertain = date >= MIN_EPOCH_MS
  if (isCertain || value === null) fields.delete('date')
  return isCertain ? date : null
}

function fromObject(row: Record<string, unknown>, where: string): Cells {
  const fields = fieldsOf(row, where)
  if (!SCORE_KEYS.some((key) => fields.has(key))) {
    throw new RangeError(`${where}there is no "score" among the fields ${show(Object.keys(row).join(', '))}`)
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

function fromPair(pair: unknown[], where: string): Cells {
  // A real number is surer to be the score than a numeric string, which may be a name like "007".
  const numbers = pair.filter((cell) => typeof cell === 'number')
  const scores = numbers.length > 0 ? numbers : pair.filter((cell) => toNumber(cell) !== undefined)
  if (pair.length !== 2 || scores.length !== 1) {
    const got = pair.slice(0, 5).map(show).join(', ')
    throw new RangeError(`${where}[${got}] is not one name and one score`)
  }
  return { score: scores[0], name: pair[1 - pair.indexOf(scores[0])] }
}

function readName({ name, id }: Cells, where: string): unknown {
  if (typeof name === 'number') return String(name)
  if (typeof name !== 'string') return name ?? NO_NAME
  // Decoding leaves this mark where a byte was not UTF-8. A row with an id was accepted by a table as it is.
  if (name.includes('\ufffd') && id === undefined) {
    throw new RangeError(`${where}the name ${show(name)} is garbled, so save the file as UTF-8`)
  }
  return name.trim() || NO_NAME
}

function readScore({ score }: Cells, where: string): number {
  const number = toNumber(score)
  if (number !== undefined && Number.isFinite(number)) return number
  const isMissing = score === undefined || score === null || score === ''
  throw new RangeError(
    `${where}the score is ${isMissing ? 'missing' : `${show(score)}, not a plain number like 3500`}`,
  )
}

function cellsOf(row: unknown, where: string): Cells {
  if (isRecord(row)) return fromObject(row, where)
  return Array.isArray(row) ? fromPair(row, where) : { score: row }
}

/** Reads an object, a pair or a bare number. `where` begins each message. */
export function readRow(row: unknown, where: string): ImportedScore {
  const cells = cellsOf(row, where)
  cells.name = readName(cells, where)
  cells.score = readScore(cells, where)
  const { id, name, score, date, data } = checkScore(cells as ImportedScore, where)
  const result: ImportedScore = { name, score }
  if (id !== undefined) result.id = id
  if (date !== null) result.date = date
  if (data !== undefined) result.data = data
  if (cells.isDefault) result.isDefault = true
  return result
}
