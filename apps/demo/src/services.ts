import { Daily } from './online/daily.js'
import { isFalseStart, SavedRuns } from './play/saved-runs.js'
import type { ScoreTable } from './scores/score-table.js'
import { CODE_TABLE, MODE_TABLES, Tables } from './scores/tables.js'
import { WordShelf } from './spelling/word-shelf.js'
import type { Profile } from './storage/browser-storage.js'
import type { CachedRecord } from './storage/cached-record.js'
import type { ModeName } from './storage/mode-names.js'
import { Persistence } from './storage/persistence.js'
import { openSettings, type Settings } from './storage/settings.js'

/** Everything that the game keeps between visits. */
export interface Stores {
  tables: Tables
  modeTables: Record<ModeName, ScoreTable>
  shelf: WordShelf
  settings: CachedRecord<Settings>
  savedRuns: SavedRuns
  daily: Daily
  persistence: Persistence
}

export async function openStores(profile: Profile, preferred: Partial<Settings>): Promise<Stores> {
  const tables = new Tables(profile)
  const savedRuns = new SavedRuns(profile)
  const [heist, classic, shelf, settings, daily] = await Promise.all([
    tables.open(MODE_TABLES.heist),
    tables.open(MODE_TABLES.classic),
    WordShelf.open(profile.records, tables),
    openSettings(profile.records, preferred),
    Daily.open(profile.records),
    savedRuns.review(),
  ])
  return {
    tables,
    modeTables: { heist, classic },
    shelf,
    settings,
    savedRuns,
    daily,
    persistence: new Persistence(profile),
  }
}

/** That of the mode that the title offers. */
export function chosenTable({ modeTables, settings }: Stores): ScoreTable {
  return modeTables[settings.value.mode]
}

/** The built-in tables, then the spelling lists'. */
export async function everyTable({ tables, modeTables, shelf }: Stores): Promise<ScoreTable[]> {
  return [...Object.values(modeTables), await tables.open(CODE_TABLE), ...(await shelf.everyTable())]
}

export function isAllSaved({ tables, shelf }: Stores): boolean {
  return tables.opened.every(({ scores }) => scores.saved) && shelf.saved
}

export function hasSomethingToLose({ tables, shelf, savedRuns }: Stores): boolean {
  return (
    tables.opened.some(({ played }) => played.length > 0) ||
    shelf.lists.length > 0 ||
    !savedRuns.unfinished.every(isFalseStart)
  )
}
