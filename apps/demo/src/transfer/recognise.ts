import { parseScores } from '@retro/highscores'
import { checkReplaySize, parseRecording, type Recording } from '@retro/rules'
import { detect } from 'chardet'
import { MODE_NAMES, modeNameOf } from '../platform/storage/mode-names.js'
import type { RowData } from '../platform/storage/score-table.js'
import { MODE_TABLES } from '../platform/storage/tables.js'
import { fromListLink } from '../spelling/list-link.js'
import { BACKUP_FORMAT, BACKUP_VERSION, type Backup, NOTHING } from './backup.js'
import { checkBackup } from './check-backup.js'

const MAX_FILE_BYTES = 200 * 2 ** 20
const SAMPLE_BYTES = 2 ** 20
const LOOKS_LIKE_JSON = /^\s*(?:\{|\[\s*(?:[[{"\d]|\]\s*$))/
const SCORE_COLUMN = /^.*[,;\t] ?"?score\b|^"?score"?[,;\t].*\n.*\d/i

/** What a file or a link holds. A sheet of scores keeps its `text`, as it may really be words beside numbers. */
export type Contents =
  | { kind: 'replay'; recording: Recording }
  | { kind: 'backup'; backup: Backup; text?: string }
  | { kind: 'words'; text: string }

/** A guess is for other encodings only: it must never change what the game itself wrote. */
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return new TextDecoder(detect(bytes.subarray(0, SAMPLE_BYTES)) ?? undefined).decode(bytes)
  }
}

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
function readScores(text: string): Backup {
  const rows = parseScores<RowData>(text)
  const tables = MODE_NAMES.map((mode) => [
    MODE_TABLES[mode],
    rows.filter(({ data }) => modeNameOf(data?.recording?.rules) === mode),
  ])
  return { ...NOTHING, tables: Object.fromEntries(tables) }
}

/** Throws a message for the player. With `wantsWords`, plain text is never taken for scores. */
export async function recognise(file: Blob, wantsWords: boolean): Promise<Contents> {
  if (file.size > MAX_FILE_BYTES) throw new Error('the file is over 200 MB')
  const text = decode(new Uint8Array(await file.arrayBuffer()))
  if (text.trim() === '') throw new Error('the file is empty')
  if (text.includes('\0') || /^(?:\{\\rtf|%PDF)/.test(text))
    throw new Error('it is not plain text. Save it as .txt or .csv, or copy and paste the words')

  if (LOOKS_LIKE_JSON.test(text)) {
    // By their text, so that one which is cut off is still named. A table's rows can hold replays.
    if (isMarked(text, BACKUP_FORMAT)) return { kind: 'backup', backup: readBackup(text) }
    if (!isMarked(text, 'deadbolt-replay') || /"recording"\s*:/.test(text))
      return { kind: 'backup', backup: readScores(text) }
    checkReplaySize(file.size)
    return { kind: 'replay', recording: parseRecording(text) }
  }
  try {
    if (!wantsWords) return { kind: 'backup', backup: readScores(text), text }
  } catch (error) {
    if (SCORE_COLUMN.test(text.slice(0, 1000))) throw error
  }
  return { kind: 'words', text }
}

export function recogniseLink(fragment: string): Contents {
  const file = { version: BACKUP_VERSION, lists: [fromListLink(fragment)] }
  return { kind: 'backup', backup: checkBackup(file) }
}
