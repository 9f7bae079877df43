import { DAY_MS, dailySeed, dayOf, type Recording } from '@retro/rules'
import { CachedRecord } from '../storage/cached-record.js'
import type { RecordStore } from '../storage/record-store.js'
import { isSoloHeist } from './solo-heist.js'

interface Kept {
  best: Recording | null
}

/** Today's heist, and this browser's best run of it. It needs no server. */
export class Daily {
  readonly #kept: CachedRecord<Kept>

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
    const { best } = this.#kept.value
    return best?.seed === this.seed ? best : undefined
  }

  /** Keeps a finished run if it is the best of today's heist. */
  async enter(recording: Recording): Promise<void> {
    const { seed, scores } = recording
    if (seed !== this.seed || !isSoloHeist(recording)) return
    await this.#kept.change(({ best }) =>
      best?.seed === seed && best.scores[0] >= scores[0] ? {} : { best: recording },
    )
  }
}
