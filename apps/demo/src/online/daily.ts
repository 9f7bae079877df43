import { DAY_MS, dailySeed, dayOf, type Recording, recordingIn } from '@retro/rules'
import { CachedRecord } from '../storage/cached-record.js'
import type { RecordStore } from '../storage/record-store.js'
import { isSoloHeist } from './solo-heist.js'

interface Kept {
  /** A recording of any format, or null. */
  best: unknown
}

/** Today's heist, and this browser's best run of it. It needs no server. */
export class Daily {
  readonly #kept: CachedRecord<Kept>
  #read: { stored: unknown; recording?: Recording } = { stored: null }

  private constructor(kept: CachedRecord<Kept>) {
    this.#kept = kept
  }

  static async open(records: RecordStore): Promise<Daily> {
    return new Daily(await CachedRecord.open<Kept>(records, 'daily', { best: null }))
  }

  get day(): number {
    return dayOf(Date.now())
  }

  get seed(): string {
    return dailySeed(this.day)
  }

  get msToNext(): number {
    return DAY_MS - (Date.now() % DAY_MS)
  }

  get best(): Recording | undefined {
    return this.#todays(this.#kept.value.best)
  }

  /** Keeps a finished run if it is the best of today's heist. */
  async enter(recording: Recording): Promise<void> {
    if (recording.seed !== this.seed || !isSoloHeist(recording)) return
    const isBeaten = (best: unknown): boolean => (this.#todays(best)?.scores[0] ?? -1) < recording.scores[0]
    await this.#kept.change(({ best }) => (isBeaten(best) ? { best: recording } : {}))
  }

  /** The title asks in every frame, so the last one that was read is kept. */
  #todays(stored: unknown): Recording | undefined {
    if (stored !== this.#read.stored) this.#read = { stored, recording: recordingIn(stored) }
    const { recording } = this.#read
    return recording?.seed === this.seed ? recording : undefined
  }
}
