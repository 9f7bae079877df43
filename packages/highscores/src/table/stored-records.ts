import { mergeRules, type TableRules } from '../common/ranking.js'
import type { ScoreStorage } from '../common/types.js'
import { type Attempts, problemOf } from './attempts.js'
import { readRecord, type StoreRecord, toText } from './record.js'

/** A `partial` reading met a record that it could not read, and that was not already known to be damaged. */
export type Reading = 'whole' | 'partial' | 'failed'

/** What a table knows its store to hold. Every call to the store goes through it. */
export class StoredRecords {
  /** How the last reading went. */
  reading: Reading = 'whole'
  /** The rules of this table, and then of the others that the records name. */
  tables: TableRules[]
  readonly #storage: ScoreStorage
  readonly #rules: TableRules
  #records = new Map<string, StoreRecord>()
  #unreadableKeys = new Set<string>()
  /** What this table has changed since the last reading began. */
  readonly #changedKeys = new Set<string>()

  constructor(storage: ScoreStorage, rules: TableRules) {
    this.#storage = storage
    this.#rules = rules
    this.tables = [rules]
  }

  get hasUnreadable(): boolean {
    return this.#unreadableKeys.size > 0
  }

  all(): StoreRecord[] {
    return [...this.#records.values()]
  }

  has(key: string): boolean {
    return this.#records.has(key)
  }

  /** Whether a change that the store's `watch` tells of was this table's own. It is true once for each change. */
  isEcho(key: string | undefined): boolean {
    return key !== undefined && this.#changedKeys.delete(key)
  }

  /** If the store cannot be listed, what was known stays. */
  async read(attempts: Attempts): Promise<void> {
    this.#changedKeys.clear()
    let listing: [key: string, text: string][] = []
    const wasListed = await attempts.attempt('list', async () => {
      listing = [...(await this.#storage.list())]
    })
    this.reading = wasListed ? this.#replaceWith(listing, attempts) : 'failed'
  }

  /** Resolves to whether the store confirmed it in time. If it does so later, `onLate` is called. */
  async put(record: StoreRecord, attempts: Attempts, onLate: () => void): Promise<boolean> {
    this.#changedKeys.add(record.key)
    record.text ??= toText(record)
    const { key, text } = record
    const landing = (async () => this.#storage.put(key, text))()
    const isStored = await attempts.attempt('put', () => landing)
    if (isStored) this.#records.set(key, record)
    else landing.then(onLate, () => {})
    return isStored
  }

  /** Resolves to whether the store confirmed it in time. */
  async delete({ key }: StoreRecord, attempts: Attempts): Promise<boolean> {
    this.#changedKeys.add(key)
    const isGone = await attempts.attempt('remove', () => this.#storage.remove(key))
    if (isGone) this.#records.delete(key)
    return isGone
  }

  #replaceWith(listing: [key: string, text: string][], attempts: Attempts): Reading {
    const known = this.#records
    const reported = this.#unreadableKeys
    this.#records = new Map()
    this.#unreadableKeys = new Set()
    this.tables = [this.#rules]
    let reading: Reading = 'whole'
    for (const [key, text] of listing) {
      // A store gives no text for a record that it cannot read just now.
      const isHidden = !text
      try {
        const old = known.get(key)
        const record = old && (isHidden || old.text === text) ? old : readRecord(key, text)
        this.#records.set(key, record)
        if (record.kind === 'score') for (const rules of record.tables) mergeRules(this.tables, rules)
      } catch (cause) {
        this.#unreadableKeys.add(key)
        if (isHidden || !reported.has(key)) reading = 'partial'
        if (!reported.has(key)) attempts.report(problemOf('record', cause, `skipped record ${key}`))
      }
    }
    return reading
  }
}
