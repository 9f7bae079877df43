import { check, show } from './check.js'
import { readConstructArray } from './read-construct-array.js'
import { fieldsOf, isRecord, readRow, toNumber } from './read-row.js'
import type { ImportedScore } from './types.js'

const MAX_BYTES = 10_485_760
/** The keys that a list of scores is found under, in lower case and without separators. */
const LIST_KEYS = ['entries', 'scores', 'highscores', 'hiscores', 'leaderboard', 'table']

function parseJson(text: string): unknown {
  check('text', text, 'string')
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) {
    throw new RangeError(`text must be at most 10 MB (${MAX_BYTES} bytes), got more`)
  }
  // This also removes a byte-order mark.
  const json = text.trim()
  if (json.includes('\0')) throw new RangeError('text must be JSON saved as UTF-8, got UTF-16 or binary data')
  try {
    return JSON.parse(json)
  } catch (cause) {
    throw new RangeError(`text must be JSON, got ${show(json)} (${(cause as Error).message})`, { cause })
  }
}

function rowsOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value
  if (toNumber(value) !== undefined) return [value]
  if (!isRecord(value)) throw new TypeError(`text must be a list of scores, got ${show(value)}`)

  const fields = fieldsOf(value, '')
  if (fields.has('c2array')) return readConstructArray(fields.get('data')?.value)
  const lists = [...fields].filter(([key, field]) => LIST_KEYS.includes(key) && Array.isArray(field.value))
  if (lists.length === 1) return lists[0][1].value as unknown[]
  const keys = show(Object.keys(value).join(', '))
  throw new RangeError(
    `text must be a list of scores, or have one under "entries" or "scores", got the keys ${keys}`,
  )
}

/**
 * Reads `JSON.stringify(table.entries)`, or a table in one of the JSON shapes that games save, for `import`.
 * Rows keep the file's order. Throws a message that names the cause and the row, counted from 1.
 * Nothing checks that a row's `data` really is a `Data`.
 */
export function parseScores<Data = unknown>(text: string): ImportedScore<Data>[] {
  const rows = rowsOf(parseJson(text)).map((row, index) => readRow(row, `row ${index + 1}: `))
  return rows as ImportedScore<Data>[]
}
