import type { RecordStore } from './record-store.js'

const VERSION = 1

/** A record of the store that the game can read without waiting. */
export class CachedRecord<Value extends object> {
  value: Value
  readonly #records: RecordStore
  readonly #key: string

  private constructor(records: RecordStore, key: string, value: Value) {
    this.#records = records
    this.#key = key
    this.value = value
  }

  static async open<Value extends object>(
    records: RecordStore,
    key: string,
    defaults: Value,
  ): Promise<CachedRecord<Value>> {
    const stored = await records.read(key)
    return new CachedRecord(records, key, stored?.version === VERSION ? { ...defaults, ...stored } : defaults)
  }

  /**
   * Stores only what changed, so that two tabs do not undo each other. A record from a later release is
   * left as it is. Resolves to whether the store took it.
   */
  change(changes: Partial<Value>): Promise<boolean> {
    this.value = { ...this.value, ...changes }
    return this.#records.update(this.#key, (old) =>
      old && old.version > VERSION ? old : { ...old, ...changes, version: VERSION },
    )
  }
}
