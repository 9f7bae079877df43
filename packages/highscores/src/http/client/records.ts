// A stored format, described in docs/leaderboard-http.md.

import { within } from '../../ranks/within.js'
import { randomKey } from '../../record.js'
import type { ScoreStorage } from '../../types.js'
import { hashOf } from '../protocol.js'

const VERSION = 1

/** The records of one kind and owner, in a store that may hold others. No call waits longer than the timeout. */
export class Records<Fields extends object> {
  readonly #storage: ScoreStorage
  readonly #prefix: string
  readonly #timeout: number

  constructor(
    storage: ScoreStorage,
    kind: 'secret' | 'queue',
    owner: (string | undefined)[],
    timeout: number,
  ) {
    this.#storage = storage
    // With a random key after it, this just fits a key's 64 characters.
    this.#prefix = `${kind}-${hashOf(JSON.stringify(owner)).slice(0, 12)}-`
    this.#timeout = timeout
  }

  newKey(): string {
    return this.#prefix + randomKey()
  }

  /** Leaves out what is damaged or of a later format. `isWhole` is false if a record cannot be read just now. */
  async list(
    isValid: (fields: Fields) => boolean,
  ): Promise<{ found: Map<string, Fields>; isWhole: boolean }> {
    const found = new Map<string, Fields>()
    let isWhole = true
    for (const [key, text] of await within(this.#timeout, this.#storage.list())) {
      if (!key.startsWith(this.#prefix)) continue
      isWhole &&= text !== ''
      try {
        const { version, ...fields } = JSON.parse(text)
        if (version === VERSION && isValid(fields)) found.set(key, fields)
      } catch {}
    }
    return { found, isWhole }
  }

  async put(key: string, fields: Fields): Promise<void> {
    await within(this.#timeout, this.#storage.put(key, JSON.stringify({ version: VERSION, ...fields })))
  }

  async remove(key: string): Promise<void> {
    await within(this.#timeout, this.#storage.remove(key))
  }
}
