import { BUILT_IN_WORDS } from '@retro/deadbolt'
import type { ScoreStorage } from '@retro/highscores'
import { Random } from '@retro/seeded-maze'
import { CachedRecord } from '../platform/storage/cached-record.js'
import type { RecordStore } from '../platform/storage/record-store.js'
import { ScoreTable, type TablePlan } from '../platform/storage/score-table.js'

export type OpenStorage = (name: string) => ScoreStorage

interface OwnList {
  words: string[]
  /** False plays the built-in words, and keeps the list for later. */
  inUse: boolean
}

const TABLE: TablePlan = {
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
}

function openTable({ words, inUse }: OwnList, openStorage: OpenStorage): Promise<ScoreTable> {
  if (!inUse) return ScoreTable.open(TABLE, openStorage('deadbolt-code'))
  // The same words in any order are the same list, and come back to the same table.
  const digest = new Random([...words].sort().join('\n'))
  const name = `deadbolt-code-${digest.int(2 ** 30)}-${digest.int(2 ** 30)}`
  return ScoreTable.open({ ...TABLE, title: 'YOUR SPELLING LIST' }, openStorage(name))
}

/** The words that Crack the Code plays, built in or a teacher's own, and the score table that goes with them. */
export class WordShelf {
  table: ScoreTable
  readonly #own: CachedRecord<OwnList>
  readonly #openStorage: OpenStorage

  private constructor(own: CachedRecord<OwnList>, openStorage: OpenStorage, table: ScoreTable) {
    this.#own = own
    this.#openStorage = openStorage
    this.table = table
  }

  static async open(records: RecordStore, openStorage: OpenStorage): Promise<WordShelf> {
    const own = await CachedRecord.open<OwnList>(records, 'word-list', { words: [], inUse: false })
    return new WordShelf(own, openStorage, await openTable(own.value, openStorage))
  }

  get own(): Readonly<OwnList> {
    return this.#own.value
  }

  get words(): readonly string[] {
    return this.own.inUse ? this.own.words : BUILT_IN_WORDS
  }

  /** With no words it goes back to the built-in ones. Resolves to whether the choice will be remembered. */
  async use(words?: string[]): Promise<boolean> {
    const choice = words ? { words, inUse: true } : { inUse: false }
    const table = await openTable({ ...this.own, ...choice }, this.#openStorage)
    this.table.scores.close()
    this.table = table
    return this.#own.change(choice)
  }
}
