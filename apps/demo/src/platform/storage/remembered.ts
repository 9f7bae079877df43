import type { Vault } from './vault.js'

const VERSION = 1

/** A record of the vault that the game can read without waiting. */
export class Remembered<Value extends object> {
  value: Value
  readonly #vault: Vault
  readonly #key: string

  private constructor(vault: Vault, key: string, value: Value) {
    this.#vault = vault
    this.#key = key
    this.value = value
  }

  static async open<Value extends object>(
    vault: Vault,
    key: string,
    defaults: Value,
  ): Promise<Remembered<Value>> {
    const stored = await vault.read(key)
    return new Remembered(vault, key, stored?.version === VERSION ? { ...defaults, ...stored } : defaults)
  }

  /**
   * Stores only what changed, so that two tabs do not undo each other. A record from a later release is
   * left as it is. Resolves to whether the store took it.
   */
  change(changes: Partial<Value>): Promise<boolean> {
    this.value = { ...this.value, ...changes }
    return this.#vault.update(this.#key, (old) =>
      old && old.version > VERSION ? old : { ...old, ...changes, version: VERSION },
    )
  }
}
