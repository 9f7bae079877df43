import { mergeShapes, surplus } from './ranking.js'
import {
  type AnyRecord,
  createRecord,
  type NameFields,
  readRecord,
  type ScoreFields,
  type Shape,
} from './record.js'
import type { ScoreProblem, ScoreStorage } from './types.js'
import { problemOf, Visit } from './visit.js'

/** Runs just after the store was read, or could not be. */
type Change = (wasRead: boolean) => void

/** What one table knows of its store, what it still owes it, and the visits that bring the two in step. */
export class Ledger {
  /** This table's shape, and those that the store's records note. */
  shapes: Shape[]
  readonly #storage: ScoreStorage
  readonly #shape: Shape
  readonly #timeout: number
  readonly #onVisited: (problems: ScoreProblem[]) => void
  #stored = new Map<string, AnyRecord>()
  readonly #unsaved = new Map<string, AnyRecord>()
  /** Keys to delete: true for an entry that the game removed, false for surplus. */
  readonly #doomed = new Map<string, boolean>()
  /** Keys whose write failed or timed out, and so may land at any time: true once the store says that it has. */
  readonly #inDoubt = new Map<string, boolean>()
  readonly #unreadable = new Set<string>()
  #sequence = 0
  #changes: Change[] = []
  #lastVisit = Promise.resolve(false)

  constructor(
    storage: ScoreStorage,
    shape: Shape,
    timeout: number,
    onVisited: (problems: ScoreProblem[]) => void,
  ) {
    this.#storage = storage
    this.#shape = shape
    this.shapes = [shape]
    this.#timeout = timeout
    this.#onVisited = onVisited
  }

  /** The records as they will be once the store has caught up, oldest first. */
  records(): AnyRecord[] {
    return this.#living(this.#unsaved.values())
  }

  /** The ids of the entries with a record still to be written. */
  unsavedIds(): Set<string> {
    return new Set([...this.#unsaved.values()].map(({ id }) => id))
  }

  add(fields: ScoreFields | NameFields): void {
    this.#sequence = Math.max(this.#sequence + 1, Date.now())
    const record = createRecord(fields, this.#sequence)
    this.#unsaved.set(record.key, record)
  }

  /** Removes the entry with this id, or with none, every entry. */
  remove(id?: string): void {
    this.#dropMisses()
    // What has been pushed off the end must not move up into the gap.
    this.#doom(surplus(this.records(), this.shapes), false)
    const scores = this.records().filter(
      (record) => record.kind === 'score' && record.id === (id ?? record.id),
    )
    this.#doom(scores, true)
  }

  /**
   * Reads the store, makes the change and writes what is owed. Changes asked for during one visit share the
   * next. Resolves to whether the store was read and has made every deletion.
   */
  sync(change: Change = () => {}): Promise<boolean> {
    if (this.#changes.push(change) === 1) {
      const visit = (): Promise<boolean> => this.#visit()
      this.#lastVisit = this.#lastVisit.then(visit, visit)
    }
    return this.#lastVisit
  }

  async #visit(): Promise<boolean> {
    const changes = this.#changes.splice(0)
    const visit = new Visit(this.#timeout)
    const wasRead = await this.#read(visit)
    for (const change of changes) change(wasRead)
    this.#dropMisses()
    const isWriting = this.#unsaved.size > 0 || this.#undeleted().length > 0

    // Deleting comes first, as it makes room in a full store.
    await this.#delete(visit)
    const storedBefore = this.#stored.size
    await this.#write(visit, 'score', wasRead)
    await this.#write(visit, 'name', wasRead)
    if (isWriting && wasRead) {
      // Of several writers at once, the last to read sees all of their scores.
      if (this.#stored.size > storedBefore) await this.#read(visit)
      // Only a score that the store has can push another out of it.
      this.#doom(surplus(this.#living(), this.shapes), false)
      await this.#delete(visit)
    }
    this.#onVisited(visit.end())
    return wasRead && this.#undeleted().length === 0
  }

  async #read(visit: Visit): Promise<boolean> {
    let listing = new Map<string, string>()
    const wasRead = await visit.attempt('list', async () => {
      listing = new Map(await this.#storage.list())
    })
    if (!wasRead) return false

    const known = this.#stored
    this.#stored = new Map()
    for (const [key, text] of listing) {
      try {
        const old = known.get(key)
        const record = old && old.text === text ? old : readRecord(key, text)
        this.#stored.set(key, record)
        this.#unsaved.delete(key)
        this.#sequence = Math.max(this.#sequence, record.sequence)
      } catch (cause) {
        if (!this.#unreadable.has(key)) visit.report(problemOf('record', cause, `skipped record ${key}`))
        this.#unreadable.add(key)
      }
    }
    for (const key of this.#doomed.keys()) {
      if (!this.#stored.has(key) && !this.#inDoubt.has(key)) this.#doomed.delete(key)
    }
    const noted = [...this.#stored.values()].flatMap((record) =>
      record.kind === 'score' ? record.tables : [],
    )
    this.shapes = mergeShapes([this.#shape, ...noted])
    return true
  }

  async #write(visit: Visit, kind: AnyRecord['kind'], wasRead: boolean): Promise<void> {
    const storedIds = new Set(this.#living().map(({ id }) => id))
    const due = [...this.#unsaved.values()].filter(
      (record) =>
        record.kind === kind &&
        // A name stored before its score would be taken for surplus.
        (kind === 'score' || storedIds.has(record.id)) &&
        // A needless repeat could undo another writer's removal, and only a read shows that one is needed.
        !(wasRead ? this.#inDoubt.get(record.key) : this.#inDoubt.has(record.key)),
    )
    await Promise.all(due.map((record) => this.#put(visit, record)))
  }

  async #put(visit: Visit, record: AnyRecord): Promise<void> {
    const { key, text } = record
    const put = (async () => this.#storage.put(key, text))()
    if (await visit.attempt('put', () => put)) {
      this.#unsaved.delete(key)
      this.#stored.set(key, record)
      return
    }
    this.#inDoubt.set(key, false)
    const onLanded = (): Promise<boolean> => {
      this.#inDoubt.set(key, true)
      // A reading already under way may be older than the write, so the record is held until the next one.
      return this.sync((wasRead) => {
        if (this.#unsaved.delete(key) && !wasRead) this.#stored.set(key, record)
      })
    }
    put.then(onLanded, () => {})
  }

  /** Surplus goes before removed entries, so that no reader sees it move up, even after a crash. */
  async #delete(visit: Visit): Promise<void> {
    const surplusKeys = (): string[] => this.#undeleted().filter((key) => !this.#doomed.get(key))
    const remove = async (key: string): Promise<void> => {
      if (await visit.attempt('remove', () => this.#storage.remove(key))) this.#stored.delete(key)
    }
    await Promise.all(surplusKeys().map(remove))
    if (surplusKeys().length === 0) await Promise.all(this.#undeleted().map(remove))
  }

  #undeleted(): string[] {
    return [...this.#doomed.keys()].filter((key) => this.#stored.has(key))
  }

  /** Forgets unsaved records that this table does not show. */
  #dropMisses(): void {
    const misses = surplus(this.records(), [this.#shape]).filter(({ key }) => this.#unsaved.has(key))
    this.#doom(misses, false)
  }

  #doom(records: AnyRecord[], isRemoval: boolean): void {
    for (const { key } of records) {
      this.#unsaved.delete(key)
      this.#doomed.set(key, isRemoval)
    }
  }

  /** The stored records and `others`, without the doomed, in the order that all readers share. */
  #living(others: Iterable<AnyRecord> = []): AnyRecord[] {
    return [...this.#stored.values(), ...others]
      .filter(({ key }) => !this.#doomed.has(key))
      .sort((a, b) => a.sequence - b.sequence || (a.key < b.key ? -1 : 1))
  }
}
