import {
  checkCallback,
  checkCount,
  checkFinite,
  checkObject,
  checkRange,
  checkSnapshot,
  fail,
  readList,
  Sum,
  toMicros,
} from '@retro/core'
import { Timed } from './timed.js'

/** About 31 years. Such times still hold every microsecond. */
const MAX_WINDOW_MS = 1e12

/** What `onEnd` gets. */
export interface ComboEnd {
  /** How many hits the combo had. */
  hits: number
  /** What they earned in all. */
  points: number
}

/** Options of {@link Combo}. */
export interface ComboOptions {
  /** What the first hit earns, the second, and so on. The last goes for every later hit too. */
  points: readonly number[]
  /** The ms after each hit in which the next must come: 1 or more. Default: `Infinity`, until `end()`. */
  window?: number
  /** A combo of one hit or more has ended, by its window or by `end()`. */
  onEnd?: (combo: ComboEnd) => void
}

/** The saved state of a {@link Combo}. */
export interface ComboSnapshot extends ComboEnd {
  /** The format of this snapshot. */
  version: 1
  /** Unrounded ms since the last hit. */
  waited: number
  /** The ms that floating-point rounding has left out of `waited`. */
  carry: number
}

/** Pays more for each hit in a row. */
export class Combo extends Timed {
  readonly #prices: number[]
  readonly #window: number
  readonly #onEnd: ComboOptions['onEnd']
  #hits = 0
  #points = 0
  readonly #waited = new Sum()

  constructor(options: ComboOptions) {
    super()
    const { points, window = Infinity, onEnd } = checkObject('options', options)
    this.#prices = readList('points', points, checkFinite)
    if (points.length === 0) fail('points.length', '1 or more', 0, true)
    this.#window = window === Infinity ? window : checkRange('window', window, 1, MAX_WINDOW_MS)
    this.#onEnd = checkCallback('onEnd', onEnd)
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Combo'
  }

  /** The hits of the combo under way; 0 if there is none. */
  get hits(): number {
    return this.#hits
  }

  /** What those hits have earned. */
  get points(): number {
    return this.#points
  }

  /** The ms until the combo ends; 0 if there is none. */
  get remaining(): number {
    return this.#hits > 0 ? toMicros(this.#window - this.#waited.value) / 1000 : 0
  }

  /** Notes a hit, opens the window again, and returns the points that the hit earned. */
  hit(): number {
    const earned = this.#prices[Math.min(this.#hits++, this.#prices.length - 1)]
    this.#points += earned
    this.#waited.set(0)
    this.changed()
    return earned
  }

  /** Ends the combo under way, if there is one. */
  end(): void {
    const { hits, points } = this
    if (hits === 0) return
    this.#hits = this.#points = 0
    this.#waited.set(0)
    try {
      this.#onEnd?.({ hits, points })
    } finally {
      this.changed()
    }
  }

  /** The state as plain data, for `restore`. */
  snapshot(): ComboSnapshot {
    const { value: waited, carry } = this.#waited
    return { version: 1, hits: this.#hits, points: this.#points, waited, carry }
  }

  /** Continues from a snapshot. Runs no callback. */
  restore(snapshot: ComboSnapshot): void {
    checkSnapshot(snapshot)
    const { hits, points, waited, carry } = snapshot
    checkCount('snapshot.hits', hits)
    checkFinite('snapshot.points', points)
    // A combo may end up to half a microsecond early.
    checkRange('snapshot.waited', waited, -1, this.#window)
    checkRange('snapshot.carry', carry, -1, 1)
    this.#hits = hits
    this.#points = points
    this.#waited.set(waited, carry)
    this.changed()
  }

  protected read(): unknown[] {
    return [this.#hits, this.#points, this.remaining]
  }

  protected advance(dt: number): void {
    let rest = dt
    while (this.#hits > 0 && this.#window < Infinity) {
      const left = this.#window - this.#waited.plus(rest)
      if (toMicros(left) > 0) {
        this.#waited.add(rest)
        return
      }
      rest = -left
      this.end()
      // A callback that restores a combo with no time left would otherwise go on for ever.
      if (this.remaining <= 0) return
    }
  }
}
