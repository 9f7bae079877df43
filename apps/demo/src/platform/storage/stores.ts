import { type OpenStorage, WordShelf } from '../../spelling/word-shelf.js'
import type { CachedRecord } from './cached-record.js'
import type { RecordStore } from './record-store.js'
import { SavedRuns } from './saved-runs.js'
import { ScoreTable, type TablePlan } from './score-table.js'
import { openSettings, type Settings } from './settings.js'

/** Everything that the game keeps between visits. */
export interface Stores {
  table: ScoreTable
  shelf: WordShelf
  settings: CachedRecord<Settings>
  savedRuns: SavedRuns
}

const TABLE: TablePlan = {
  title: 'HIGH SCORES',
  waveName: 'WAVE',
  defaults: [
    ['WARDEN', 12_000, 4],
    ['LANCER', 8000, 3],
    ['GUNNER', 5000, 2],
    ['SENTRY', 3000, 2],
    ['DRONE', 1500, 1],
    ['SPROCKET', 800, 1],
    ['RIVET', 300, 1],
    ['WASHER', 40, 1],
  ],
}

export async function openStores(
  records: RecordStore,
  openStorage: OpenStorage,
  prefersReducedMotion: boolean,
): Promise<Stores> {
  const [table, shelf, settings] = await Promise.all([
    ScoreTable.open(TABLE, openStorage('deadbolt')),
    WordShelf.open(records, openStorage),
    openSettings(records, prefersReducedMotion),
  ])
  return { table, shelf, settings, savedRuns: new SavedRuns(records) }
}
