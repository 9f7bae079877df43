import { canPlay, type Recording, toRecording } from '@retro/deadbolt'
import type { RecordStore, Versioned } from './record-store.js'

const VERSION = 1
const PREFIX = 'run:'
const KEEP = { playing: 5, entered: 100 }

export interface SavedRun {
  id: string
  recording: Recording
}

/**
 * A run is `ended` until the table has saved its scores. The record of one that is `entered` stays for a
 * while, without its recording, so that another tab on the same run cannot revive it.
 */
type Status = 'playing' | 'ended' | 'entered'

interface RunRecord extends Versioned {
  savedAt: number
  status: Status
  recording?: Recording
}

type Listed = RunRecord & { id: string }

function record(status: Status, recording?: Recording): RunRecord {
  return { version: VERSION, savedAt: Date.now(), status, recording }
}

function isReadable(run: Listed): run is Listed & SavedRun {
  try {
    return Boolean(toRecording(run.recording))
  } catch {
    return false
  }
}

/** Runs whose scores are not in the table yet: a record each, so that tabs never overwrite one another's. */
export class SavedRuns {
  readonly #records: RecordStore

  constructor(records: RecordStore) {
    this.#records = records
  }

  save({ id, recording }: SavedRun): Promise<boolean> {
    return this.#records.update(PREFIX + id, (old) =>
      old && (old as RunRecord).status !== 'playing' ? old : record('playing', recording),
    )
  }

  markEnded({ id, recording }: SavedRun): Promise<boolean> {
    return this.#records.update(PREFIX + id, () => record('ended', recording))
  }

  async markEntered(id: string): Promise<void> {
    await this.#records.update(PREFIX + id, () => record('entered'))
    const entered = (await this.#newestFirst()).filter(({ status }) => status === 'entered')
    await Promise.all(entered.slice(KEEP.entered).map((old) => this.#records.remove(PREFIX + old.id)))
  }

  /**
   * `offered` is the run to continue: the latest, unless that has no points to lose and another has.
   * `owed` are those that will never go on, and whose scores belong in the table.
   */
  async review(): Promise<{ offered: SavedRun | undefined; owed: SavedRun[] }> {
    const runs = (await this.#newestFirst()).filter(isReadable)
    const open = runs
      .filter(({ status, recording }) => status === 'playing' && canPlay(recording))
      .slice(0, KEEP.playing)
    return {
      offered: open.find(({ recording }) => recording.scores.some((score) => score > 0)) ?? open[0],
      owed: runs.filter((run) => !open.includes(run)),
    }
  }

  async #newestFirst(): Promise<Listed[]> {
    return (await this.#records.list())
      .filter(([key, { version }]) => key.startsWith(PREFIX) && version === VERSION)
      .map(([key, stored]) => ({ ...(stored as RunRecord), id: key.slice(PREFIX.length) }))
      .sort((a, b) => b.savedAt - a.savedAt)
  }
}
