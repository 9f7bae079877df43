import { parseScores } from '@retro/highscores'
import {
  checkReplaySize,
  looksLikeReplay,
  modeNameOf,
  parseRecording,
  type Recording,
  recordingIn,
} from '@retro/rules'
import { MODE_TABLES, type RowData } from '../scores/index.js'
import { fromListLink, type Reading, readingsOf, unicodeText } from '../spelling/index.js'
import { MODE_NAMES } from '../storage/mode-names.js'
import { BACKUP_FORMAT, BACKUP_VERSION, type Backup, NOTHING } from './backup.js'
import { checkBackup } from './check-backup.js'

const MAX_FILE_BYTES = 200 * 2 ** 20
const LOOKS_LIKE_JSON = /^\s*(?:\{|\[\s*(?:[[{"\d]|\]\s*$))/
const SCORE_COLUMN = /^.*[,;\t] ?"?score\b|^"?score"?[,;\t].*\n.*\d/i
const WORD_COLUMN = /^.*\b(?:word|spelling|term)s?\b/i

/** Text, or the ways to read a file that is not Unicode. */
export type Text = string | Reading[]

/** What a file or a link holds. `either` has words beside numbers, which could be scores or a spelling list. */
export type Contents =
  | { kind: 'replay'; recording: Recording }
  | { kind: 'backup'; backup: Backup }
  | { kind: 'table' | 'words' | 'either'; text: Text }

function isMarked(json: string, format: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${format}"`).test(json)
}

function readBackup(text: string): Backup {
  try {
    return checkBackup(JSON.parse(text))
  } catch (error) {
    throw error instanceof SyntaxError ? new Error('the backup is cut off or damaged') : error
  }
}

/** A file of scores names no table, so each row goes with the rules of its replay. */
export function readScores(text: string): Backup {
  const rows = parseScores<RowData>(text)
  const tables = MODE_NAMES.map((mode) => [
    MODE_TABLES[mode],
    rows.filter(({ data }) => modeNameOf(recordingIn(data?.recording)?.rules) === mode),
  ])
  return { ...NOTHING, tables: Object.fromEntries(tables) }
}

function kindOfText(text: string): 'table' | 'words' | 'either' {
  const head = text.slice(0, 1000)
  if (SCORE_COLUMN.test(head) && !WORD_COLUMN.test(head)) return 'table'
  try {
    parseScores(text)
    return 'either'
  } catch {
    return 'words'
  }
}

/** Throws a message for the player. With `wantsWords`, plain text is never taken for scores. */
export async function recognise(file: Blob, wantsWords: boolean, language: string): Promise<Contents> {
  if (file.size > MAX_FILE_BYTES) throw new Error('the file is over 200 MB')
  const bytes = new Uint8Array(await file.arrayBuffer())
  const given = unicodeText(bytes) ?? readingsOf(bytes, language)
  // Any reading shows what kind of file it is.
  const text = typeof given === 'string' ? given : given[0].read()
  if (text.trim() === '') throw new Error('the file is empty')
  if (text.includes('\0') || /^(?:\{\\rtf|%PDF)/.test(text))
    throw new Error('it is not plain text. Save it as .txt or .csv, or copy and paste the words')

  if (!LOOKS_LIKE_JSON.test(text)) return { kind: wantsWords ? 'words' : kindOfText(text), text: given }
  // By their text, so that one which is cut off is still named. A table's rows can hold replays.
  const isBackup = isMarked(text, BACKUP_FORMAT)
  if (!isBackup && (!looksLikeReplay(text) || /"recording"\s*:/.test(text)))
    return { kind: 'table', text: given }
  // The game writes UTF-8.
  if (text !== given) throw new Error('the file is cut off, or has been saved again in another encoding')
  if (isBackup) return { kind: 'backup', backup: readBackup(text) }
  checkReplaySize(file.size)
  return { kind: 'replay', recording: parseRecording(text) }
}

export function recogniseLink(fragment: string): Contents {
  const file = { version: BACKUP_VERSION, lists: [fromListLink(fragment)] }
  return { kind: 'backup', backup: checkBackup(file) }
}
