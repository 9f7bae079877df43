import { BUILT_IN_WORDS } from '@retro/rules'
import { Random } from '@retro/seeded-maze'
import { CODE_TABLE, type ScoreTable, type Tables } from '../scores/index.js'
import { CachedRecord } from '../storage/cached-record.js'
import type { RecordStore } from '../storage/record-store.js'
import { fingerprint, MAX_NAME_LENGTH, type NewList, type WordList } from './word-list.js'

interface Shelf {
  /** Oldest first. */
  lists: WordList[]
  /** The id of the list that Crack the Code plays, or null for the built-in words. */
  inUse: string | null
  /** The id given to the one list that releases before the shelf kept, so that it is taken in only once. */
  adopted: string | null
}

/** Drawn from the words in lower case, as earlier releases did, so that a list typed again finds its old table. */
function freeId(words: readonly string[], lists: readonly WordList[]): string {
  const digest = new Random(fingerprint(words.map((word) => word.toLowerCase())))
  for (;;) {
    const id = `${CODE_TABLE}-${digest.int(2 ** 30)}-${digest.int(2 ** 30)}`
    if (!lists.some((list) => list.id === id)) return id
  }
}

function copyName(name: string, copy: number): string {
  return copy === 1 ? name : `${name.slice(0, MAX_NAME_LENGTH - ` (${copy})`.length)} (${copy})`
}

function freeName(wanted: string, lists: readonly WordList[]): string {
  let copy = 1
  while (lists.some(({ name }) => name === copyName(wanted, copy))) copy++
  return copyName(wanted, copy)
}

/** The list among `lists` that this one is, or else the list as it would join them, with an id and a name of its own. */
export function placeAmong(lists: readonly WordList[], { id, name, words }: NewList): WordList {
  const print = fingerprint(words)
  const twins = lists.filter((list) => fingerprint(list.words) === print)
  const isNamesake = (list: WordList): boolean =>
    lists.some((_, index) => list.name === copyName(name, index + 1))
  const same = twins.find((list) => list.id === id) ?? twins.find(isNamesake)
  if (same) return same
  const isFree = id !== undefined && !lists.some((list) => list.id === id)
  return { id: isFree ? id : freeId(words, lists), name: freeName(name, lists), words }
}

function withList(lists: WordList[], list: WordList): WordList[] {
  return lists.some(({ id }) => id === list.id)
    ? lists.map((old) => (old.id === list.id ? list : old))
    : [...lists, list]
}

/** Every spelling list, and the one that Crack the Code plays. Each change resolves to whether it was stored. */
export class WordShelf {
  /** What a game begun now would play, and where its score would go. */
  current!: { words: readonly string[]; table: ScoreTable }
  readonly #record: CachedRecord<Shelf>
  readonly #tables: Tables
  #following = Promise.resolve()

  private constructor(record: CachedRecord<Shelf>, tables: Tables) {
    this.#record = record
    this.#tables = tables
    record.onChange = () => this.#follow()
    this.#follow()
  }

  static async open(records: RecordStore, tables: Tables): Promise<WordShelf> {
    const [record, { value: old }] = await Promise.all([
      CachedRecord.open<Shelf>(records, 'shelf', { lists: [], inUse: null, adopted: null }),
      CachedRecord.open(records, 'word-list', { words: [] as string[], inUse: false }),
    ])
    const first = { id: freeId(old.words, []), name: 'My first list', words: old.words }
    if (first.words.length > 0 && record.value.adopted !== first.id) {
      await record.change(({ lists, inUse, adopted }) => ({
        lists: adopted === first.id || lists.some(({ id }) => id === first.id) ? lists : [first, ...lists],
        inUse: inUse ?? (old.inUse ? first.id : null),
        adopted: first.id,
      }))
    }
    const shelf = new WordShelf(record, tables)
    await shelf.#following
    return shelf
  }

  get lists(): readonly WordList[] {
    return this.#record.value.lists
  }

  get inUse(): WordList | undefined {
    return this.find(this.#record.value.inUse)
  }

  get saved(): boolean {
    return this.#record.saved
  }

  find(id: string | null): WordList | undefined {
    return this.lists.find((list) => list.id === id)
  }

  /** Null goes back to the built-in words. */
  async use(inUse: string | null): Promise<boolean> {
    const isStored = await this.#record.change({ inUse })
    await this.#following
    return isStored
  }

  /** Adds a list, or replaces the one with its id, whose table it keeps. */
  put(list: WordList): Promise<boolean> {
    return this.#record.change(({ lists }) => {
      const others = lists.filter(({ id }) => id !== list.id)
      return { lists: withList(lists, { ...list, name: freeName(list.name, others) }) }
    })
  }

  /** Its scores go too. */
  async remove(id: string): Promise<boolean> {
    await (await this.#tables.open(id)).scores.clear()
    return this.#record.change(({ lists, inUse }) => ({
      lists: lists.filter((list) => list.id !== id),
      inUse: inUse === id ? null : inUse,
    }))
  }

  async tableOf({ id, name }: Pick<WordList, 'id' | 'name'>): Promise<ScoreTable> {
    return Object.assign(await this.#tables.open(id), { title: name })
  }

  /** Each list's, and then those with scores from lists whose words are gone. */
  async everyTable(): Promise<ScoreTable[]> {
    const ids = (await this.#tables.listIds()).filter((id) => !this.find(id))
    const earlier = (await Promise.all(ids.map((id) => this.#tables.open(id))))
      .filter(({ played }) => played.length > 0)
      .map(({ id }, index) => ({ id, name: `EARLIER LIST ${index + 1}` }))
    return Promise.all([...this.lists, ...earlier].map((list) => this.tableOf(list)))
  }

  #follow(): void {
    this.#following = this.#following.then(async () => {
      const list = this.inUse
      const table = await (list ? this.tableOf(list) : this.#tables.open(CODE_TABLE))
      this.current = { words: list?.words ?? BUILT_IN_WORDS, table }
    })
  }
}
