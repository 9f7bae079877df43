import { type OpenStorage, WordShelf } from '../../spelling/word-shelf.js'
import type { Remembered } from './remembered.js'
import { SavedRuns } from './saved-runs.js'
import { ScoreTable, type TablePlan } from './score-table.js'
import { openSettings, type Settings } from './settings.js'
import type { Vault } from './vault.js'

/** Everything that the game keeps between visits. */
export interface Stores {
  table: ScoreTable
  shelf: WordShelf
  settings: Remembered<Settings>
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
  vault: Vault,
  openStorage: OpenStorage,
  prefersCalm: boolean,
): Promise<Stores> {
  const [table, shelf, settings] = await Promise.all([
    ScoreTable.open(TABLE, openStorage('deadbolt')),
    WordShelf.open(vault, openStorage),
    openSettings(vault, prefersCalm),
  ])
  return { table, shelf, settings, savedRuns: new SavedRuns(vault) }
}
