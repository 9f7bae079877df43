import type { TableRules } from '../common/ranking.js'
import type { ScoreProblem, ScoreStorage } from '../common/types.js'
import { Attempts } from './attempts.js'
import { Batches } from './batches.js'
import type { Change, StoreRecord } from './record.js'
import { type Resolved, resolve } from './resolve.js'
import { StoredRecords } from './stored-records.js'
import { UnsavedRecords } from './unsaved-records.js'

interface LedgerOptions {
  storage: ScoreStorage
  rules: TableRules
  timeout: number
  onBatch(table: Resolved, problems: Iterable<ScoreProblem>): void
  /** Gets the errors of `onBatch` that no caller is waiting for. */
  onError(error: unknown): void
}

/**
 * Keeps a table and its store in step. Changes wait for a batch, which reads the store once, turns them into records,
 * writes those, and tidies away what they made needless. What fails is left for the next batch.
 */
export class Ledger {
  readonly #options: LedgerOptions
  readonly #stored: StoredRecords
  readonly #unsaved = new UnsavedRecords()
  readonly #batches: Batches
  /** The changes of each call that is waiting for the next batch. */
  readonly #waiting: Change[][] = []
  /** False from the start of a batch that writes until all that it made needless is gone. */
  #isTidy = true
  /** Records past this sequence are the last batch's own. */
  #batchStart = 0

  constructor(options: LedgerOptions) {
    this.#options = options
    this.#stored = new StoredRecords(options.storage, options.rules)
    this.#batches = new Batches({
      run: () => this.#runBatch(),
      hasWorkLeft: () => !this.isSaved,
      onError: options.onError,
    })
  }

  /** Whether the last batch could list the store. */
  get wasRead(): boolean {
    return this.#stored.reading !== 'failed'
  }

  /** Whether nothing is waiting to be written or deleted. */
  get isSaved(): boolean {
    return this.#isTidy && this.#waiting.length === 0 && this.#unsaved.isEmpty
  }

  get areRemovalsSaved(): boolean {
    return this.#isTidy && this.#unsaved.ofKind('removal').length === 0
  }

  /** Whether the last batch left the store holding all that this table has for an id. */
  hasSaved(id: string): boolean {
    if (this.#unsaved.all().some((record) => record.id === id)) return false
    if (this.#stored.reading === 'whole') return true
    // For all that this table knows, another has removed what was stored before.
    return this.#stored.all().some((record) => record.id === id && record.sequence > this.#batchStart)
  }

  /** Reads the store, and finishes what earlier batches could not. */
  refresh(): Promise<void> {
    return this.#batches.request()
  }

  /** Makes the changes and then tidies the store, even if there are none. */
  apply(changes: Change[]): Promise<void> {
    this.#waiting.push(changes)
    return this.#batches.request()
  }

  /** For the store's `watch`. */
  noticeChange(key?: string): void {
    if (!this.#stored.isEcho(key)) this.#batches.requestInBackground()
  }

  close(): void {
    this.#batches.stopRetrying()
  }

  async #runBatch(): Promise<void> {
    const attempts = new Attempts(this.#options.timeout)
    // A batch that only reads deletes nothing, so a table that is merely shown never changes its store.
    const hasWork = !this.isSaved
    if (hasWork) this.#isTidy = false
    const changes = this.#waiting.splice(0).flat()

    await this.#read(attempts)
    this.#batchStart = this.#unsaved.sequence
    this.#makeRecords(changes)
    const withUnsaved = resolve(this.#allRecords(), [this.#options.rules])
    // What this table would not show is not worth writing.
    for (const record of [...withUnsaved.removed, ...withUnsaved.unused]) {
      if (record.kind !== 'removal') this.#unsaved.delete(record)
    }
    // A score that is renamed before it is stored goes in under its new name, and needs no second write.
    const renamedUnsaved = withUnsaved.renamed.filter((score) => this.#unsaved.has(score))
    for (const score of renamedUnsaved) this.#unsaved.replace(score)
    if (hasWork) {
      await this.#write(attempts)
      const asStored = renamedUnsaved.length === 0 && this.#isAsStored() ? withUnsaved : this.#resolveStore()
      this.#isTidy = await this.#tidy(asStored, attempts)
    }
    this.#options.onBatch(withUnsaved, attempts.end())
  }

  async #read(attempts: Attempts): Promise<void> {
    const followsOutage = !this.wasRead
    await this.#stored.read(attempts)
    if (!this.wasRead) return
    this.#unsaved.catchUpWith(this.#stored.all())
    if (followsOutage) this.#unsaved.renumberIfClockIsBehind()
  }

  #makeRecords(changes: Change[]): void {
    let beatenKeys: string[] | undefined
    for (const change of changes) {
      if (change.kind === 'score') this.#unsaved.add({ ...change, tables: this.#stored.tables })
      else if (change.kind === 'name') this.#unsaved.add(change)
      else if (change.id === null || this.#mayHold(change.id)) {
        // Rows that are beaten but not yet deleted would otherwise move up into the gap.
        beatenKeys ??= this.#deletable(this.#resolveStore()).map(({ key }) => key)
        this.#unsaved.add({ ...change, keys: beatenKeys })
      }
    }
  }

  async #write(attempts: Attempts): Promise<void> {
    const putAll = (records: StoreRecord[]): Promise<boolean> => this.#putAll(records, attempts)
    const putRemovals = async (): Promise<boolean> => {
      const removals = this.#unsaved.ofKind('removal')
      // A removal must follow all that it cancels, and only a reading tells what that is.
      return this.wasRead ? putAll(removals) : removals.length === 0
    }
    if (!(await putRemovals())) {
      // A full store has room for a removal only once its rows have gone.
      await this.#deleteAll(this.#deletable(this.#resolveStore()), attempts)
      // Until a removal is stored, the rows that it cancels could push a new score out of the store.
      if (!(await putRemovals())) return
    }
    await putAll(this.#unsaved.ofKind('score'))
    // A name that is stored before its score would be deleted as unused.
    await putAll(this.#unsaved.ofKind('name').filter(({ id }) => this.#hasStoredScore(id)))
  }

  /** Resolves to whether the store holds no needless record and no old name. */
  async #tidy(store: Resolved, attempts: Attempts): Promise<boolean> {
    const areDeleted = await this.#deleteAll(this.#deletable(store), attempts)
    // Without a reading, a score might be written back that another table has deleted.
    const areRenamed = this.wasRead ? await this.#putAll(store.renamed, attempts) : store.renamed.length === 0
    return areDeleted && areRenamed
  }

  async #putAll(records: StoreRecord[], attempts: Attempts): Promise<boolean> {
    // A write that lands late gets a batch of its own, unless the store is too slow to list it.
    const onLate = (): void => {
      if (this.wasRead) this.apply([]).catch(this.#options.onError)
    }
    const put = async (record: StoreRecord): Promise<boolean> => {
      const isStored = await this.#stored.put(record, attempts, onLate)
      if (isStored) this.#unsaved.delete(record)
      return isStored
    }
    return (await Promise.all(records.map(put))).every(Boolean)
  }

  async #deleteAll(records: StoreRecord[], attempts: Attempts): Promise<boolean> {
    return (await Promise.all(records.map((record) => this.#stored.delete(record, attempts)))).every(Boolean)
  }

  /** The store as every table that writes there needs it. Unsaved scores and names push nothing out of it. */
  #resolveStore(): Resolved {
    return resolve([...this.#stored.all(), ...this.#unsaved.ofKind('removal')], this.#stored.tables)
  }

  /** Whether the store holds just this table's records. Not resolving them again saves a third of a submit's time. */
  #isAsStored(): boolean {
    const isOnlyTable = this.#stored.tables.every((rules) => rules === this.#options.rules)
    return isOnlyTable && this.#unsaved.isEmpty
  }

  #deletable({ removed, unused }: Resolved): StoreRecord[] {
    const { reading, hasUnreadable } = this.#stored
    const isRemovalUnsaved = this.#unsaved.ofKind('removal').length > 0
    return [
      // A stored removal stays until the one that takes its place is stored.
      ...removed.filter(({ kind }) => kind !== 'removal' || !isRemovalUnsaved),
      // A name may belong to a score that cannot be read.
      ...unused.filter(({ kind }) => reading === 'whole' && (kind === 'score' || !hasUnreadable)),
    ].filter(({ key }) => this.#stored.has(key))
  }

  #allRecords(): StoreRecord[] {
    return [...this.#stored.all(), ...this.#unsaved.all()]
  }

  #mayHold(id: string): boolean {
    return this.#stored.reading !== 'whole' || this.#allRecords().some((record) => record.id === id)
  }

  #hasStoredScore(id: string | null): boolean {
    return this.#stored.all().some((record) => record.kind === 'score' && record.id === id)
  }
}
