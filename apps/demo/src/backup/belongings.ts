import type { Daily } from '../online/index.js'
import type { SavedRuns } from '../play/index.js'
import { CODE_TABLE, type ModeTables, type ScoreTable, type Tables } from '../scores/index.js'
import type { WordShelf } from '../spelling/index.js'
import type { CachedRecord } from '../storage/cached-record.js'
import type { Settings } from '../storage/settings.js'

/** All that a player keeps between visits, and so all that a backup holds. */
export interface Belongings {
  tables: Tables
  modeTables: ModeTables
  shelf: WordShelf
  settings: CachedRecord<Settings>
  savedRuns: SavedRuns
  daily: Daily
}

/** The built-in tables, then the spelling lists'. */
export async function everyTable({ tables, modeTables, shelf }: Belongings): Promise<ScoreTable[]> {
  return [...Object.values(modeTables), await tables.open(CODE_TABLE), ...(await shelf.everyTable())]
}
