import {
  checkCallback,
  checkInteger,
  checkObject,
  checkRange,
  checkVersion,
  Sum,
  toMicros,
} from '@retro/core'
import { checkCarry, checkTime, MAX_MS } from './limits.js'
import { Pausable } from './pausable.js'

/** Options of {@link Cooldown}. */
export interface CooldownOptions {
  /** The ms that one charge takes to come back: 1 or more. */
  duration: number
  /** How many uses it holds. They come back one after another. Default: 1. */
  charges?: number
  /** Runs each time a charge comes back. */
  onReady?: () => void
}

/** The saved state of a {@link Cooldown}. Times are unrounded ms. */
export interface CooldownSnapshot {
  /** The format of this snapshot. */
  version: 1
  /** What one charge takes. */
  duration: number
  /** The uses that it holds. */
  charges: number
  /** The time spent on the next charge. When it is full, the time that a use would be credited with. */
  charged: number
  /** The ms that floating-point rounding has left out of `charged`. */
  carry: number
  /** Whether it is paused. */
  paused: boolean
}

/** Limits how often something can be used, at the same rate on every display. It starts full. */
export class Cooldown extends Pausable {
  readonly #onReady: CooldownOptions['onReady']
  readonly #maxCharges: number
  #duration: number
  #charges: number
  /** The ms spent on the next charge. When full, it holds the overshoot of the last update. */
  readonly #charged = new Sum()

  constructor(options: CooldownOptions) {
    super()
    const { duration, charges = 1, onReady } = checkObject('options', options)
    this.#duration = checkTime('duration', duration, 1)
    this.#charges = this.#maxCharges = checkInteger('charges', charges, 1)
    this.#onReady = checkCallback('onReady', onReady)
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Cooldown'
  }

  /** Adds a listener, which runs after each call that changes a reading. Returns a function that removes it. */
  get subscribe(): (listener: () => void) => () => void {
    return this.watch(() => [this.#charges, this.remaining, this.#duration, this.paused])
  }

  /** Whether `use()` would succeed. */
  get ready(): boolean {
    return this.#charges > 0
  }

  /** The uses that it holds now. */
  get charges(): number {
    return this.#charges
  }

  /** The ms until the next charge comes back; 0 when it is full. */
  get remaining(): number {
    return this.#isFull ? 0 : toMicros(this.#duration - this.#charged.value) / 1000
  }

  /** How far the next charge has come, from 0 to 1; 1 when it is full. */
  get progress(): number {
    return Math.max(0, 1 - toMicros(this.remaining) / toMicros(this.#duration))
  }

  /** The ms that one charge takes. Setting it keeps `progress`. */
  get duration(): number {
    return this.#duration
  }

  set duration(duration: number) {
    if (checkTime('duration', duration, 1) === this.#duration) return
    this.#charged.set(this.#isFull ? 0 : this.progress * duration)
    this.#duration = duration
    this.changed()
  }

  /**
   * Spends a charge, and returns whether there was one. If it filled during the last update, the rest of that update
   * counts towards the next charge, as long as that is less than one `duration`. So a held gun keeps its rate, but idle
   * time is not saved up.
   */
  use(): boolean {
    if (!this.ready) return false
    this.#charges--
    this.changed()
    return true
  }

  /** Fills it and runs again, even if paused. Runs no callback. */
  reset(): void {
    this.#charges = this.#maxCharges
    this.#charged.set(0)
    this.resume()
  }

  /** The state as plain data, for `restore`. */
  snapshot(): CooldownSnapshot {
    const { value: charged, carry } = this.#charged
    const { duration, charges, paused } = this
    return { version: 1, duration, charges, charged, carry, paused }
  }

  /** Continues from a snapshot. Runs no callback. */
  restore(snapshot: CooldownSnapshot): void {
    checkVersion('snapshot', snapshot, 1)
    const { duration, charges, charged, carry, paused } = snapshot
    checkRange('snapshot.duration', duration, 1, MAX_MS)
    checkInteger('snapshot.charges', charges, 0, this.#maxCharges)
    // A charge may come up to half a microsecond early.
    checkRange('snapshot.charged', charged, -0.001, duration)
    checkCarry(carry)
    this.readPaused('snapshot.paused', paused)
    this.#duration = duration
    this.#charges = charges
    this.#charged.set(charged, carry)
    this.changed()
  }

  protected advance(dt: number): void {
    if (this.#isFull) {
      this.#charged.set(0)
      return
    }
    const rest = new Sum(dt)
    while (!this.#isFull && this.#chargesWithin(rest.value)) {
      rest.add(this.#charged.plus(-this.#duration))
      this.#charged.set(0)
      this.#charges++
      this.#onReady?.()
      // A callback that restores a charge which is due would otherwise go on for ever.
      if (this.paused || this.#chargesWithin(0)) return
    }
    // An overshoot of a whole charge or more is idle time, and earns nothing.
    if (!this.#chargesWithin(rest.value)) this.#charged.add(rest.value)
  }

  get #isFull(): boolean {
    return this.#charges === this.#maxCharges
  }

  #chargesWithin(ms: number): boolean {
    return toMicros(this.#duration - this.#charged.plus(ms)) <= 0
  }
}
