import { checkString } from '@retro/core'
import type { ImportedScore } from '../common/types.js'
import { parseJson } from './parse-json.js'
import { readJson } from './read-json.js'
import { readSheet } from './read-sheet.js'

const MAX_BYTES = 10_485_760

/**
 * Reads `JSON.stringify(table.entries)`, a table in one of the JSON shapes that games save, JSON Lines, or
 * a sheet, for `import`. Rows keep the file's order. A bad or ambiguous file throws a message fit for a player,
 * which names the cause and the row, counted from 1. The limits are 10 MB and 500,000 rows.
 * Nothing checks that a row's `data` really is a `Data`.
 */
export function parseScores<Data = unknown>(text: string): ImportedScore<Data>[] {
  checkString('text', text)
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) {
    throw new RangeError('the file is over 10 MB')
  }
  // This also removes a byte-order mark.
  const trimmed = text.trim()
  if (trimmed === '') throw new RangeError('the file is empty')
  if (text.includes('\0')) {
    throw new RangeError('the file is UTF-16 or binary, and must be JSON or CSV saved as UTF-8')
  }
  if (/^(```|\/\/)/.test(trimmed)) throw new RangeError('the file starts with a code fence or a comment')
  const json = parseJson(trimmed)
  const scores = json === undefined ? readSheet(text) : readJson(json, text.includes('\ufffd'))
  return scores as ImportedScore<Data>[]
}
