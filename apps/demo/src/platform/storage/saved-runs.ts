import { type Recording, toRecording } from '../../sim/replay/recording.js'
import type { Vault, Versioned } from './vault.js'

const VERSION = 1
const PREFIX = 'run:'
const KEEP = { unfinished: 5, finished: 100 }

export interface SavedRun {
  id: string
  recording: Recording
}

interface RunRecord extends Versioned {
  savedAt: number
  /** Null once the run has finished. The record stays, so that another tab on the same run cannot revive it. */
  recording: Recording | null
}

function isReadable({ recording }: RunRecord): boolean {
  try {
    return Boolean(toRecording(recording))
  } catch {
    return false
  }
}

/** Runs in progress: a record each, so that tabs never overwrite one another's. */
export class SavedRuns {
  readonly #vault: Vault

  constructor(vault: Vault) {
    this.#vault = vault
  }

  save({ id, recording }: SavedRun): Promise<boolean> {
    return this.#vault.update(PREFIX + id, (old) =>
      (old as RunRecord | undefined)?.recording === null ? (old as RunRecord) : record(recording),
    )
  }

  async finish(id: string): Promise<void> {
    await this.#vault.update(PREFIX + id, () => record(null))
    const records = await this.#newestFirst()
    const surplus = [
      ...records.filter(([, { recording }]) => recording).slice(KEEP.unfinished),
      ...records.filter(([, { recording }]) => !recording).slice(KEEP.finished),
    ]
    await Promise.all(surplus.map(([key]) => this.#vault.remove(key)))
  }

  /** The unfinished run that was saved last. */
  async latest(): Promise<SavedRun | null> {
    const found = (await this.#newestFirst()).find(([, stored]) => isReadable(stored))
    return found?.[1].recording ? { id: found[0].slice(PREFIX.length), recording: found[1].recording } : null
  }

  async #newestFirst(): Promise<[string, RunRecord][]> {
    const records = (await this.#vault.list()).filter(
      ([key, { version }]) => key.startsWith(PREFIX) && version === VERSION,
    )
    return (records as [string, RunRecord][]).sort(([, a], [, b]) => b.savedAt - a.savedAt)
  }
}

function record(recording: Recording | null): RunRecord {
  return { version: VERSION, savedAt: Date.now(), recording }
}
