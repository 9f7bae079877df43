import { streak } from '@retro/highscores'
import { DAY_MS, dailySeed, dayOf, dayOfSeed, type Recording, recordingIn } from '@retro/rules'
import { CachedRecord } from '../storage/cached-record.js'
import type { RecordStore } from '../storage/record-store.js'
import { isSoloHeist } from './solo-heist.js'

interface Kept {
  /** A recording of any format, or null. */
  best: unknown
  /** The UTC days on which the player scored in that day's heist. */
  days: number[]
}

/** The day of the best run is one of them, whether or not it is listed. */
function daysIn({ best, days }: Kept, more: readonly number[] = []): number[] {
  const ofBest = dayOfSeed(`${Object(best).seed}`)
  return [...new Set([...days, ...more, ...(ofBest ? [ofBest] : [])])]
}

/** Today's heist, this browser's best run of it, and the days that were played. It needs no server. */
export class Daily {
  readonly #kept: CachedRecord<Kept>
  #read: { stored: unknown; recording?: Recording } = { stored: null }

  private constructor(kept: CachedRecord<Kept>) {
    this.#kept = kept
  }

  static async open(records: RecordStore): Promise<Daily> {
    return new Daily(await CachedRecord.open<Kept>(records, 'daily', { best: null, days: [] }))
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

  get days(): number[] {
    return daysIn(this.#kept.value)
  }

  /** How many days in a row were played, up to today or yesterday. */
  get streak(): number {
    return streak(this.days, this.day).current
  }

  /** Resolves to whether they were stored. */
  async addDays(days: readonly number[]): Promise<boolean> {
    return days.length === 0 || this.#kept.change((kept) => ({ days: daysIn(kept, days) }))
  }

  /** Counts today as played, if this run of its heist has scored. It need not have ended. */
  async attend(recording: Recording): Promise<void> {
    if (this.#competes(recording) && !this.days.includes(this.day)) await this.addDays([this.day])
  }

  /** Keeps a finished run if it is the best of today's heist. */
  async enter(recording: Recording): Promise<void> {
    if (!this.#competes(recording)) return
    const isBeaten = (best: unknown): boolean => (this.#todays(best)?.scores[0] ?? -1) < recording.scores[0]
    await this.#kept.change((kept) => (isBeaten(kept.best) ? { best: recording, days: daysIn(kept) } : {}))
  }

  #competes(recording: Recording): boolean {
    return recording.seed === this.seed && isSoloHeist(recording)
  }

  /** The title asks in every frame, so the last one that was read is kept. */
  #todays(stored: unknown): Recording | undefined {
    if (stored !== this.#read.stored) this.#read = { stored, recording: recordingIn(stored) }
    const { recording } = this.#read
    return recording?.seed === this.seed ? recording : undefined
  }
}
