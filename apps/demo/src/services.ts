import type { Belongings } from './backup/belongings.js'
import { Daily } from './online/daily.js'
import type { Online } from './online/online.js'
import { SavedRuns } from './play/saved-runs.js'
import { MODE_TABLES, Tables } from './scores/tables.js'
import type { ListForm } from './spelling/list-form.js'
import { WordShelf } from './spelling/word-shelf.js'
import type { BrowserStorage } from './storage/browser-storage.js'
import type { Files } from './storage/files.js'
import { Persistence } from './storage/persistence.js'
import { openSettings, type Settings } from './storage/settings.js'

/** What the page gives the game, and a test can stand in for. */
export interface Surroundings {
  /** Only where the game is served with its board. */
  online?: Online
  files: Files
  listForm: ListForm
  /** The game's own, for links. */
  address: string
  /** The browser's, such as `pl-PL`. */
  language: string
  newId(): string
  newSeed(): string
}

/** Everything that outlives a screen. No feature knows this type: each names the part that it needs. */
export interface Services extends Belongings, Surroundings {
  persistence: Persistence
}

/** Opens the services that are kept in the browser. `preferred` stands in for the default settings. */
export async function openStored(
  browser: BrowserStorage,
  preferred: Partial<Settings>,
): Promise<Omit<Services, keyof Surroundings>> {
  const tables = new Tables(browser)
  const savedRuns = new SavedRuns(browser)
  const [heist, classic, shelf, settings, daily] = await Promise.all([
    tables.open(MODE_TABLES.heist),
    tables.open(MODE_TABLES.classic),
    WordShelf.open(browser.records, tables),
    openSettings(browser.records, preferred),
    Daily.open(browser.records),
    savedRuns.review(),
  ])
  return {
    tables,
    modeTables: { heist, classic },
    shelf,
    settings,
    savedRuns,
    daily,
    persistence: new Persistence(browser),
  }
}
