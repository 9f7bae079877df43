import { justAfter, now } from '../common/clock.js'
import { mergeRules, type TableRules } from '../common/ranking.js'
import type { ScoreProblem, ScoreStorage } from '../common/types.js'
import { Attempts, problemOf } from './attempts.js'
import { type Change, type RecordFields, randomKey, readRecord, type StoreRecord, toText } from './record.js'
import { type Resolved, resolve } from './resolve.js'

interface LedgerOptions {
  storage: ScoreStorage
  rules: TableRules
  timeout: number
  onBatch(table: Resolved, problems: Iterable<ScoreProblem>): void
  /** Gets the errors of `onBatch` that no caller is waiting for. */
  onError(error: unknown): void
}

/** A table's one queue of writes. Each batch reads the store once, takes in the changes that waited, and writes. */
export class Ledger {
  /** Whether the last batch could list the store. */
  wasRead = true
  /** Whether it also met no record that it could not read, but for those known to be damaged. */
  #isCurrent = true
  /** The records that the store has confirmed. No score but these can push another out of it. */
  #stored = new Map<string, StoreRecord>()
  /** The records that it has not. */
  readonly #queue = new Map<string, StoreRecord>()
  #unreadable = new Set<string>()
  /** The rules of this table, and of the others that the store's records name. */
  #tables: TableRules[]
  #sequence = 0
  /** Records past this sequence are the last batch's own. */
  #batchStart = 0
  /** False from the start of a write until all that it made needless is deleted. */
  #isTidy = true
  /** What the last batch changed in the store, which is no news when `watch` tells of it. */
  readonly #ownKeys = new Set<string | undefined>()
  readonly #changes: Change[][] = []
  #nextBatch: Promise<void> | undefined
  #lastBatch = Promise.resolve()
  readonly #options: LedgerOptions

  constructor(options: LedgerOptions) {
    this.#options = options
    this.#tables = [options.rules]
  }

  /** Whether nothing is waiting to be written or deleted. */
  get isSaved(): boolean {
    return this.#isTidy && this.#changes.length === 0 && this.#queue.size === 0
  }

  get areRemovalsSaved(): boolean {
    return this.#isTidy && this.#queued('removal').length === 0
  }

  /** Whether the last batch left the store holding all that this table has for an id. */
  hasSaved(id: string): boolean {
    // Without a current reading, another table may have removed what was stored before.
    const isFresh = (record: StoreRecord): boolean => record.id === id && record.sequence > this.#batchStart
    return (
      (this.#isCurrent || this.#records().some(isFresh)) && !this.#queued().some((record) => record.id === id)
    )
  }

  /** Asks for a batch. Calls that arrive during one share the next. Without `changes` it deletes nothing new. */
  sync(changes?: Change[]): Promise<void> {
    if (changes) this.#changes.push(changes)
    const run = (): Promise<void> => this.#runBatch()
    this.#nextBatch ??= this.#lastBatch.then(run, run)
    this.#lastBatch = this.#nextBatch
    return this.#nextBatch
  }

  /** For the store's `watch`. */
  noticeChange(key?: string): void {
    if (!this.#ownKeys.delete(key)) this.sync().catch(this.#options.onError)
  }

  async #runBatch(): Promise<void> {
    const { rules, timeout, onBatch } = this.#options
    const attempts = new Attempts(timeout)
    this.#isTidy = this.isSaved
    const changes = this.#changes.splice(0).flat()
    this.#nextBatch = undefined
    this.#ownKeys.clear()

    await this.#read(attempts)
    this.#batchStart = this.#sequence
    this.#enqueue(changes)
    const table = resolve(this.#records(), [rules])
    // What this table would not show is not worth writing.
    for (const { key, kind } of [...table.removed, ...table.unused]) {
      if (kind !== 'removal') this.#queue.delete(key)
    }
    if (!this.#isTidy) {
      // A full store has room for a removal only once its rows have gone.
      if (!(await this.#write(attempts, 'removal'))) await this.#tidy(attempts)
      // Until a removal is stored, the rows that it cancels could push a new score out of the store.
      if (await this.#write(attempts, 'removal')) {
        await this.#write(attempts, 'score')
        await this.#write(attempts, 'name')
      }
      // With everything stored and no other table to think of, resolving again would give the same.
      const isSame = this.#queue.size === 0 && this.#tables.at(-1) === rules
      this.#isTidy = await this.#tidy(attempts, isSame ? table : undefined)
    }
    onBatch(table, attempts.end())
  }

  async #read(attempts: Attempts): Promise<void> {
    const known = this.#stored
    const reported = this.#unreadable
    const { wasRead } = this
    let listing: [key: string, text: string][] = []
    this.wasRead = this.#isCurrent = await attempts.attempt('list', async () => {
      listing = [...(await this.#options.storage.list())]
    })
    if (!this.wasRead) return

    this.#stored = new Map()
    this.#tables = [this.#options.rules]
    this.#unreadable = new Set()
    for (const [key, text] of listing) {
      try {
        const old = known.get(key)
        const record = old && (old.text === text || !text) ? old : readRecord(key, text)
        this.#stored.set(key, record)
        this.#queue.delete(key)
        this.#sequence = Math.max(this.#sequence, record.sequence)
        if (record.kind === 'score') for (const rules of record.tables) mergeRules(this.#tables, rules)
      } catch (cause) {
        this.#unreadable.add(key)
        if (!text || !reported.has(key)) this.#isCurrent = false
        if (!reported.has(key)) attempts.report(problemOf('record', cause, `skipped record ${key}`))
      }
    }
    // What was queued in an outage has only the clock's word that it is later than the stored records.
    if (!wasRead && this.#sequence > now()) {
      for (const record of this.#queued()) {
        this.#queue.delete(record.key)
        this.#add(record)
      }
    }
  }

  #enqueue(changes: Change[]): void {
    let keys: string[] | undefined
    for (const change of changes) {
      if (change.kind === 'score') this.#add({ ...change, tables: this.#tables, keepsName: true })
      else if (change.kind === 'name') this.#add(change)
      else if (change.id === null || !this.#isCurrent || this.#records().some(({ id }) => id === change.id)) {
        keys ??= this.#deletable().map(({ key }) => key)
        this.#add({ ...change, keys })
      }
    }
  }

  #add(fields: RecordFields): void {
    const key = randomKey()
    this.#sequence = Math.max(justAfter(this.#sequence), now())
    this.#queue.set(key, Object.assign({}, fields, { key, sequence: this.#sequence }))
  }

  /** Resolves to whether every queued record of that kind is now stored. */
  async #write(attempts: Attempts, kind: Change['kind']): Promise<boolean> {
    // A write that lands late gets a batch of its own, unless the store is too slow to list it.
    const onLate = (): void => {
      if (this.wasRead) this.sync([]).catch(this.#options.onError)
    }
    const put = async (record: StoreRecord): Promise<void> => {
      this.#ownKeys.add(record.key)
      const landing = (async () => this.#options.storage.put(record.key, toText(record)))()
      if (await attempts.attempt('put', () => landing)) {
        this.#queue.delete(record.key)
        this.#stored.set(record.key, record)
      } else landing.then(onLate, () => {})
    }
    // A removal must follow all that it cancels, and a name stored before its score would be deleted as unused.
    const isDue = ({ id }: StoreRecord): boolean =>
      kind === 'name'
        ? this.#records([]).some((record) => record.kind === 'score' && record.id === id)
        : kind === 'score' || this.wasRead
    await Promise.all(this.#queued(kind).filter(isDue).map(put))
    return this.#queued(kind).length === 0
  }

  /** Resolves to whether all that can go is gone. */
  async #tidy(attempts: Attempts, resolved?: Resolved): Promise<boolean> {
    const deletions = this.#deletable(resolved).map(async ({ key }) => {
      this.#ownKeys.add(key)
      return (
        (await attempts.attempt('remove', () => this.#options.storage.remove(key))) &&
        this.#stored.delete(key)
      )
    })
    return (await Promise.all(deletions)).every(Boolean)
  }

  #deletable(
    { removed, unused } = resolve(this.#records(this.#queued('removal')), this.#tables),
  ): StoreRecord[] {
    return [
      // A stored removal stays until the one that takes its place is stored.
      ...removed.filter(({ kind }) => kind !== 'removal' || this.#queued(kind).length === 0),
      // A name may belong to a score that cannot be read.
      ...unused.filter(({ kind }) => this.#isCurrent && (kind === 'score' || this.#unreadable.size === 0)),
    ].filter(({ key }) => this.#stored.has(key))
  }

  /** The stored records, and the queued ones unless others are given. */
  #records(others = this.#queued()): StoreRecord[] {
    return [...this.#stored.values(), ...others]
  }

  #queued(kind?: Change['kind']): StoreRecord[] {
    return [...this.#queue.values()].filter((record) => !kind || record.kind === kind)
  }
}
