import { checkString, show } from './check.js'
import { fieldsOf, isRecord } from './fields.js'
import { readConstructArray } from './read-construct-array.js'
import { readRow } from './read-row.js'
import { toNumber } from './to-number.js'
import type { ImportedScore } from './types.js'

const MAX_BYTES = 10_485_760
/** More than the named rows that fit in `MAX_BYTES`. Ten times as many bare numbers would stall a game. */
const MAX_ROWS = 500_000
/** The keys that a list of scores is found under, in lower case and without separators. */
const LIST_KEYS = ['entries', 'scores', 'highscores', 'hiscores', 'leaderboard', 'table']

function parseJson(text: string): unknown {
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) {
    throw new RangeError('the file is over 10 MB')
  }
  // This also removes a byte-order mark.
  const json = text.trim()
  if (json === '') throw new RangeError('the file is empty')
  if (json.includes('\0'))
    throw new RangeError('the file is UTF-16 or binary, and must be JSON saved as UTF-8')
  try {
    return JSON.parse(json)
  } catch (cause) {
    const what = /^[[{]/.test(json) ? 'is damaged or cut off, and is not valid JSON' : 'is not JSON'
    throw new RangeError(`the file ${what}`, { cause })
  }
}

function rowsOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value
  if (toNumber(value) !== undefined) return [value]
  if (!isRecord(value)) throw new RangeError(`the file has no list of scores, only ${show(value)}`)

  const fields = fieldsOf(value, '')
  if (fields.has('c2array')) return readConstructArray(fields.get('data')?.value)
  const lists = [...fields].filter(([key, field]) => LIST_KEYS.includes(key) && Array.isArray(field.value))
  if (lists.length === 0) throw new RangeError('the file has no list of scores under "entries" or "scores"')
  if (lists.length > 1) {
    const keys = lists.map(([, { key }]) => show(key)).join(' and ')
    throw new RangeError(`the file has more than one list of scores: ${keys}`)
  }
  return lists[0][1].value as unknown[]
}

/**
 * Reads `JSON.stringify(table.entries)`, or a table in one of the JSON shapes that games save, for `import`.
 * Rows keep the file's order. A bad file throws a message fit for a player, which names the cause and the row,
 * counted from 1. The limits are 10 MB and 500,000 rows.
 * Nothing checks that a row's `data` really is a `Data`.
 */
export function parseScores<Data = unknown>(text: string): ImportedScore<Data>[] {
  checkString('text', text)
  const rows = rowsOf(parseJson(text))
  if (rows.length > MAX_ROWS) throw new RangeError('the file has more than 500,000 rows')
  return rows.map((row, index) => readRow(row, `row ${index + 1}: `)) as ImportedScore<Data>[]
}
