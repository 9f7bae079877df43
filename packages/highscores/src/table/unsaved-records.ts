import { justAfter, now } from '../common/clock.js'
import { newRecord, type RecordFields, randomKey, type StoreRecord } from './record.js'

/** The records that a table has made and its store has yet to confirm. It gives each a key and a sequence. */
export class UnsavedRecords {
  /** The highest that this table has made or read. */
  sequence = 0
  readonly #records = new Map<string, StoreRecord>()

  get isEmpty(): boolean {
    return this.#records.size === 0
  }

  all(): StoreRecord[] {
    return [...this.#records.values()]
  }

  ofKind(kind: RecordFields['kind']): StoreRecord[] {
    return this.all().filter((record) => record.kind === kind)
  }

  add(fields: RecordFields): void {
    this.sequence = Math.max(justAfter(this.sequence), now())
    const record = newRecord(fields, randomKey(), this.sequence)
    this.#records.set(record.key, record)
  }

  has({ key }: StoreRecord): boolean {
    return this.#records.has(key)
  }

  /** Takes the place of the record with its key, which must be here. */
  replace(record: StoreRecord): void {
    this.#records.set(record.key, record)
  }

  delete({ key }: StoreRecord): void {
    this.#records.delete(key)
  }

  /** Drops those that turn out to be stored, and makes sure that new ones follow all that are. */
  catchUpWith(stored: StoreRecord[]): void {
    for (const record of stored) {
      this.delete(record)
      this.sequence = Math.max(this.sequence, record.sequence)
    }
  }

  /** What was made in an outage has only the clock's word that it is later than what was stored. */
  renumberIfClockIsBehind(): void {
    if (this.sequence <= now()) return
    for (const record of this.all()) {
      this.delete(record)
      this.add(record)
    }
  }
}
