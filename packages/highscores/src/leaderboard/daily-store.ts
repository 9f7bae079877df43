import { DAY } from '../calendar/day-starts.js'
import type { Periods } from './periods.js'
import type { BoardStore, Today } from './stores/store.js'

/** The store, as it is on one day. */
export interface DatedStore {
  readonly today: Today
  readonly store: BoardStore
  hasExpired: boolean
}

/** Tells a board's store what day it is, and has it delete what has expired, once a day. */
export class DailyStore {
  /** How many past periods the board keeps, once the store has said. */
  history = Infinity
  readonly #storeOn: (today: Today) => BoardStore
  readonly #periods: Periods
  #dated: DatedStore | undefined

  constructor(storeOn: (today: Today) => BoardStore, periods: Periods) {
    this.#storeOn = storeOn
    this.#periods = periods
  }

  at(now: number): DatedStore {
    const day = this.#periods.calendar.numberAt('day', now)
    const utcDay = Math.floor(now / DAY)
    if (this.#dated?.today.day !== day || this.#dated.today.utcDay !== utcDay) {
      const today = { ...this.#periods.numbersAt(now), utcDay }
      this.#dated = { today, store: this.#storeOn(today), hasExpired: false }
    }
    return this.#dated
  }

  /** Goes with the first submit of each day. If it fails, the next submit tries again. */
  async expireOnce(dated: DatedStore): Promise<void> {
    if (dated.hasExpired) return
    dated.hasExpired = true
    try {
      this.history = await dated.store.expire()
    } catch {
      dated.hasExpired = false
    }
  }
}
