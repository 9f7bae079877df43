import type { BrowserStorage } from '../storage/browser-storage.js'
import type { ModeName } from '../storage/mode-names.js'
import { ScoreTable, type TablePlan } from './score-table.js'

export type ModeTables = Record<ModeName, ScoreTable>

export const MODE_TABLES: Record<ModeName, string> = { heist: 'deadbolt-heist', classic: 'deadbolt' }
export const CODE_TABLE = 'deadbolt-code'
export const LIST_TABLE = /^deadbolt-code-\d{1,10}-\d{1,10}$/

const PLANS: Record<string, TablePlan> = {
  [MODE_TABLES.heist]: {
    title: 'HEIST SCORES',
    waveName: 'FLOOR',
    defaults: [
      ['MAGPIE', 300_000, 14],
      ['GHOST', 200_000, 11],
      ['VELVET', 120_000, 8],
      ['FINGERS', 70_000, 6],
      ['JIMMY', 40_000, 4],
      ['MOTH', 20_000, 3],
      ['LOOKOUT', 8000, 2],
      ['BUNGLER', 1000, 1],
    ],
  },
  [MODE_TABLES.classic]: {
    title: 'CLASSIC SCORES',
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
  },
  [CODE_TABLE]: {
    title: 'CRACK THE CODE',
    waveName: 'ROUND',
    defaults: [
      ['CIPHER', 160, 10],
      ['TUMBLER', 125, 8],
      ['SKELETON', 95, 7],
      ['PADLOCK', 70, 5],
      ['LATCH', 50, 4],
      ['KEYHOLE', 35, 3],
      ['HINGE', 20, 2],
      ['DOORMAT', 10, 2],
    ],
  },
}
const LIST_PLAN: TablePlan = { title: 'EARLIER LIST', waveName: 'ROUND', defaults: [] }

/** Every score table, by its store's name. Each is opened when first needed, and stays open with what it could not save. */
export class Tables {
  readonly opened: ScoreTable[] = []
  readonly #browser: BrowserStorage
  readonly #opening = new Map<string, Promise<ScoreTable>>()

  constructor(browser: BrowserStorage) {
    this.#browser = browser
  }

  open(id: string): Promise<ScoreTable> {
    const opening = this.#opening.get(id) ?? this.#openAfresh(id)
    this.#opening.set(id, opening)
    return opening
  }

  /** Those of spelling lists, whether or not their words are still known. */
  async listIds(): Promise<string[]> {
    const ids = new Set([...(await this.#browser.storageNames()), ...this.#opening.keys()])
    return [...ids].filter((id) => LIST_TABLE.test(id)).sort()
  }

  async #openAfresh(id: string): Promise<ScoreTable> {
    const table = await ScoreTable.open(id, PLANS[id] ?? LIST_PLAN, this.#browser.openStorage(id))
    this.opened.push(table)
    return table
  }
}
