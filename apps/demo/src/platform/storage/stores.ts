import { WordShelf } from '../../spelling/word-shelf.js'
import type { CachedRecord } from './cached-record.js'
import { Persistence } from './persistence.js'
import type { Profile } from './profile.js'
import { SavedRuns } from './saved-runs.js'
import type { ScoreTable } from './score-table.js'
import { openSettings, type Settings } from './settings.js'
import { CODE_TABLE, MAIN_TABLE, Tables } from './tables.js'

/** Everything that the game keeps between visits. */
export interface Stores {
  tables: Tables
  /** The main game's. */
  table: ScoreTable
  shelf: WordShelf
  settings: CachedRecord<Settings>
  savedRuns: SavedRuns
  persistence: Persistence
}

export async function openStores(profile: Profile, prefersReducedMotion: boolean): Promise<Stores> {
  const tables = new Tables(profile)
  const savedRuns = new SavedRuns(profile)
  const [table, shelf, settings] = await Promise.all([
    tables.open(MAIN_TABLE),
    WordShelf.open(profile.records, tables),
    openSettings(profile.records, prefersReducedMotion),
    savedRuns.review(),
  ])
  return { tables, table, shelf, settings, savedRuns, persistence: new Persistence(profile) }
}

/** The two built-in tables, then the spelling lists'. */
export async function everyTable({ tables, table, shelf }: Stores): Promise<ScoreTable[]> {
  return [table, await tables.open(CODE_TABLE), ...(await shelf.everyTable())]
}

export function isAllSaved({ tables, shelf }: Stores): boolean {
  return tables.opened.every(({ scores }) => scores.saved) && shelf.saved
}

export function hasSomethingToLose({ tables, shelf, savedRuns }: Stores): boolean {
  return (
    tables.opened.some(({ played }) => played.length > 0) ||
    shelf.lists.length > 0 ||
    savedRuns.unfinished.some(({ recording }) => recording.scores.some(Boolean))
  )
}
