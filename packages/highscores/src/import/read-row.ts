import { checkScore } from '../common/check.js'
import type { ImportedScore } from '../common/types.js'
import type { Layout } from './layout.js'
import { type DecimalMark, numberIfExact, readScore } from './numbers.js'

const NO_NAME = '---'
const TRUE: unknown[] = [true, 'true', 'True', 'TRUE']
/** Days, and times with a zone: the forms that mean the same moment on every machine. */
const ISO_DATE = /^\d{4}-\d\d-(\d\d)(T[\d:.]+(Z|[+-]\d\d:\d\d))?$/
/** The years 1980 to 2099. Outside them, a number is likelier to be seconds, or digits such as 202403051200. */
const isLikelyEpochMs = (ms: number): boolean => ms >= Date.UTC(1980, 0) && ms < Date.UTC(2100, 0)

/** Epoch ms, or NaN for a date that would need a guess. */
function readDate(value: unknown, isExport: boolean): number {
  const iso = typeof value === 'string' && ISO_DATE.exec(value)
  // Some engines take 31 February for a day in March.
  if (iso) return new Date(value.slice(0, 10)).getUTCDate() === Number(iso[1]) ? Date.parse(value) : NaN
  const ms = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value
  return typeof ms === 'number' && (isExport || isLikelyEpochMs(ms)) ? ms : NaN
}

function readName(value: unknown): unknown {
  if (typeof value === 'number') return String(value)
  return typeof value === 'string' ? value.trim() || NO_NAME : (value ?? NO_NAME)
}

/** A wave is a count, however it is written: "6", 06 or 6.0. */
function readWave(value: unknown): unknown {
  const count = typeof value === 'string' && /^\s*(\d{1,15})([.,]00?)?\s*$/.exec(value)
  return count ? Number(count[1]) : numberIfExact(value)
}

/** Decoding leaves U+FFFD where a byte was not UTF-8. */
export function checkNotGarbled(text: string): void {
  if (text.includes('\ufffd')) throw new RangeError('some text is garbled, so save the file as UTF-8')
}

/** Makes a checked score of a row's values, of which an undefined one counts as absent. */
export function readRow(values: unknown[], layout: Layout, mark?: DecimalMark): ImportedScore {
  // Reading an array at -1 is slow.
  const at = (place: number): unknown => (place < 0 ? undefined : values[place])
  const row = { name: readName(at(layout.name)), score: readScore(at(layout.score), mark) } as ImportedScore
  if (at(layout.id) !== undefined) row.id = at(layout.id) as string
  if (TRUE.includes(at(layout.isDefault))) row.isDefault = true

  const date = at(layout.date) == null ? null : readDate(at(layout.date), layout.isDefault >= 0)
  const isDateKept = Number.isNaN(date)
  if (date !== null && !isDateKept) row.date = date

  const rest: [string, unknown][] = []
  for (let place = 0; place < values.length; place++) {
    const key = layout.dataKeys[place]
    if (key === undefined || values[place] === undefined) continue
    if (place === layout.wave) rest.push([key, readWave(values[place])])
    else if (place !== layout.date || isDateKept) rest.push([key, values[place]])
  }
  if (rest.length === 1 && rest[0][0].toLowerCase() === 'data') row.data = rest[0][1]
  else if (rest.length > 0) row.data = Object.fromEntries(rest)

  checkScore(row)
  return row
}
