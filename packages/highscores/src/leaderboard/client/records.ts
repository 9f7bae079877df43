// A stored format, described in docs/stored-formats.md.

import type { ScoreStorage } from '../../common/types.js'
import { within } from '../../common/within.js'
import { randomKey } from '../../table/record.js'
import { hashOf } from '../protocol.js'

const VERSIONS = { secret: 1, queue: 2, gone: 1 }

export interface Listing<Fields> {
  found: Map<string, Fields>
  /** False if a record cannot be read just now. */
  isWhole: boolean
  /** A page's store that answers at once, as localStorage does, has not waited to hear of other tabs' writes. */
  mayLag: boolean
}

/** The records of one kind and owner, in a store that may hold others. No call waits longer than the timeout. */
export class Records<Fields extends object> {
  readonly #storage: ScoreStorage
  readonly #prefix: string
  readonly #version: number
  readonly #timeout: number

  constructor(
    storage: ScoreStorage,
    kind: keyof typeof VERSIONS,
    owner: (string | undefined)[],
    timeout: number,
  ) {
    this.#storage = storage
    // With a random key after it, this just fits a key's 64 characters.
    this.#prefix = `${kind}-${hashOf(JSON.stringify(owner)).slice(0, 12)}-`
    this.#version = VERSIONS[kind]
    this.#timeout = timeout
  }

  newKey(): string {
    return this.#prefix + randomKey()
  }

  /** For a kind of which an owner has one. */
  get onlyKey(): string {
    return `${this.#prefix}0`
  }

  /** This owner's key for another owner's record. */
  keyLike(key: string): string {
    return this.#prefix + key.slice(this.#prefix.length)
  }

  /** Leaves out what is damaged or of a later format. */
  async list(isValid: (fields: Fields) => boolean): Promise<Listing<Fields>> {
    const listed = this.#storage.list()
    const found = new Map<string, Fields>()
    let isWhole = true
    for (const [key, text] of await within(this.#timeout, listed)) {
      if (!key.startsWith(this.#prefix)) continue
      isWhole &&= text !== ''
      try {
        const { version, ...fields } = JSON.parse(text)
        if (version <= this.#version && isValid(fields)) found.set(key, fields)
      } catch {}
    }
    return { found, isWhole, mayLag: 'document' in globalThis && !('then' in listed) }
  }

  async put(key: string, fields: Fields): Promise<void> {
    await within(this.#timeout, this.#storage.put(key, JSON.stringify({ version: this.#version, ...fields })))
  }

  async remove(key: string): Promise<void> {
    await within(this.#timeout, this.#storage.remove(key))
  }
}
