import type { RecordStore, Versioned } from './record-store.js'

const VERSION = 1

/** A function is given the latest value, which another tab may have made. It may be run more than once. */
export type Change<Value> = Partial<Value> | ((latest: Value) => Partial<Value>)

/** A record of the store that the game can read without waiting, and that follows other tabs. */
export class CachedRecord<Value extends object> {
  value: Value
  /** The fields that are no longer the defaults. */
  changed: Partial<Value> = {}
  onChange: (() => void) | undefined
  readonly #records: RecordStore
  readonly #key: string
  readonly #defaults: Value
  #stored: Versioned | undefined
  #unsaved: Change<Value>[] = []

  private constructor(records: RecordStore, key: string, defaults: Value) {
    this.#records = records
    this.#key = key
    this.#defaults = defaults
    this.value = defaults
  }

  static async open<Value extends object>(
    records: RecordStore,
    key: string,
    defaults: Value,
  ): Promise<CachedRecord<Value>> {
    const record = new CachedRecord(records, key, defaults)
    records.watch((changedKey) => changedKey === key && record.#read())
    await record.#read()
    return record
  }

  get saved(): boolean {
    return this.#unsaved.length === 0
  }

  /**
   * Stores only what changed, so that two tabs do not undo each other. A record from a later release is
   * left as it is. Resolves to whether the store took it. If not, the next change tries it again.
   */
  async change(change: Change<Value>): Promise<boolean> {
    this.#unsaved.push(change)
    this.#publish()
    let written: Change<Value>[] = []
    let record: Versioned | undefined
    const isStored = await this.#records.update(this.#key, (old) => {
      if (old && old.version > VERSION) return old
      written = [...this.#unsaved]
      record = { ...this.#withUnsaved(old), version: VERSION }
      return record
    })
    if (!isStored || !record) return false
    this.#stored = record
    this.#unsaved = this.#unsaved.filter((each) => !written.includes(each))
    this.#publish()
    return true
  }

  /** Deletes the stored record, which even a full store allows. This visit keeps its value. */
  async forget(): Promise<void> {
    const { changed } = this
    await this.#records.remove(this.#key)
    this.#unsaved.unshift(changed)
  }

  async #read(): Promise<void> {
    this.#stored = (await this.#records.read(this.#key)) ?? this.#stored
    this.#publish()
  }

  #withUnsaved(stored: Versioned | undefined): Partial<Value> {
    const { version, ...fields } = stored ?? {}
    const changed: Partial<Value> = version === VERSION ? fields : {}
    for (const change of this.#unsaved)
      Object.assign(
        changed,
        typeof change === 'function' ? change({ ...this.#defaults, ...changed }) : change,
      )
    return changed
  }

  #publish(): void {
    this.changed = this.#withUnsaved(this.#stored)
    this.value = { ...this.#defaults, ...this.changed }
    this.onChange?.()
  }
}
