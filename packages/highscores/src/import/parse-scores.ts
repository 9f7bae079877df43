import { checkString } from '@retro/core'
import type { ImportedScore } from '../common/types.js'
import { parseJson } from './parse-json.js'
import { readJson } from './read-json.js'
import { readSheet } from './read-sheet.js'

const MAX_BYTES = 10_485_760

/**
 * Reads `JSON.stringify(table.entries)`, a table in one of the JSON shapes that games save, JSON Lines, or
 * a sheet, for `import`. Rows keep the file's order. A bad or ambiguous file throws a message fit for a player,
 * which names the cause and the row, counted from 1. The limits are 500,000 rows and 10 MB, or
 * about 40 rows with the most `data`. Nothing checks that a row's `data` really is a `Data`.
 *
 * - A list may be under `entries`, `scores`, `highscores`, `hiscores`, `leaderboard` or `table`. Bare numbers beside
 *   other fields, as in a replay, are refused.
 * - The name may be under `name`, `initials`, `playerName`, `userName`, `nickname`, `player`, `user`, `displayName`,
 *   `screenName`, `fullName`, `gamertag`, `nick`, `handle` or `alias`, and the score under `score`, `highScore`,
 *   `hiScore` or `points`. Letter case, spaces, `_` and `-` do not matter. `rank` is left out, and `wave` is a number.
 * - `3,500` and `3.500` are refused, unless a sheet's other scores show its decimal mark. A whole number that
 *   JavaScript would round is refused as a score, and elsewhere kept as text. An ISO time needs its zone.
 * - A sheet may have a `sep=` line, titles and blank rows. Without headings, its columns are a name and a score either
 *   way round, or name, score and wave after an optional rank. Headings go into `data` in lower case, unless they are
 *   in camelCase. A totals row is refused, and so are spaces that could be part of a name, as in `Player 2 900`.
 * - A Construct array has name, score and wave in rows or columns, and ends at its last name. It is refused if a name
 *   before that is blank, or if names cannot be told from scores.
 * - Text that was garbled, as by reading Windows-1252 as UTF-8, is refused.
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
