import {
  checkCallback,
  checkCount,
  checkFinite,
  checkObject,
  checkRange,
  checkVersion,
  fail,
  readList,
  Sum,
  toMicros,
  UpdateGuard,
} from '@retro/core'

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
export class Combo {
  readonly #prices: number[]
  readonly #window: number
  readonly #onEnd: ComboOptions['onEnd']
  #hits = 0
  #points = 0
  readonly #waited = new Sum()
  readonly #guard = new UpdateGuard()

  constructor(options: ComboOptions) {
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

  /** Adds a listener, which runs after each call that changes a reading. Returns a function that removes it. */
  get subscribe(): (listener: () => void) => () => void {
    return this.#guard.subscriber(() => [this.#hits, this.#points, this.remaining])
  }

  /** Lets `dt` ms pass. A negative `dt` counts as 0. */
  update(dt: number): void {
    const ms = this.#guard.begin(dt)
    try {
      this.#advance(ms)
    } finally {
      this.#guard.end()
    }
  }

  /** Notes a hit, opens the window again, and returns the points that the hit earned. */
  hit(): number {
    const earned = this.#prices[Math.min(this.#hits++, this.#prices.length - 1)]
    this.#points += earned
    this.#waited.set(0)
    this.#guard.changed()
    return earned
  }

  /** Ends the combo under way, if there is one. */
  end(): void {
    const { hits, points } = this
    if (hits === 0) return
    this.#hits = this.#points = 0
    this.#waited.set(0)
    this.#guard.change(() => this.#onEnd?.({ hits, points }))
  }

  /** The state as plain data, for `restore`. */
  snapshot(): ComboSnapshot {
    const { value: waited, carry } = this.#waited
    return { version: 1, hits: this.#hits, points: this.#points, waited, carry }
  }

  /** Continues from a snapshot. Runs no callback. */
  restore(snapshot: ComboSnapshot): void {
    checkVersion('snapshot', snapshot, 1)
    const { hits, points, waited, carry } = snapshot
    checkCount('snapshot.hits', hits)
    checkFinite('snapshot.points', points)
    if (hits === 0 && points !== 0) fail('snapshot.points', '0, as there are no hits', points, true)
    // A combo may end up to half a microsecond early.
    checkRange('snapshot.waited', waited, -1, this.#window)
    checkRange('snapshot.carry', carry, -1, 1)
    this.#hits = hits
    this.#points = points
    this.#waited.set(waited, carry)
    this.#guard.changed()
  }

  #advance(dt: number): void {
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
