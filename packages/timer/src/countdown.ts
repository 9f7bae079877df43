import {
  checkBoolean,
  checkCallback,
  checkObject,
  checkRange,
  checkVersion,
  Sum,
  toMicros,
} from '@retro/core'
import { checkCarry, checkTime, MAX_MS } from './limits.js'
import { Pausable } from './pausable.js'

/** Options of {@link Countdown}. */
export interface CountdownOptions {
  /** In ms. */
  duration: number
  /** Whether to wait for `resume()`. Default: false. */
  paused?: boolean
  /** Gets each whole second that `update` passes, down to 0. */
  onSecond?: (seconds: number) => void
  /** Runs once when time is up. */
  onExpire?: () => void
}

/** What a {@link Countdown} is doing. */
export type CountdownState = 'running' | 'paused' | 'expired'

/** The saved state of a {@link Countdown}. Times are unrounded ms. */
export interface CountdownSnapshot {
  /** The format of this snapshot. */
  version: 1
  /** What it counts down from. */
  duration: number
  /** The time left. */
  remaining: number
  /** The ms that floating-point rounding has left out of `remaining`. */
  carry: number
  /** Whether it is paused. */
  paused: boolean
  /** Whether `onExpire` has had its turn. */
  finished: boolean
}

/** Counts down to zero. It runs from construction. */
export class Countdown extends Pausable {
  readonly #onSecond: CountdownOptions['onSecond']
  readonly #onExpire: CountdownOptions['onExpire']
  #duration: number
  readonly #left = new Sum()
  #finished = false
  /** Makes a zero duration begun in a callback wait for the next update, so that it cannot loop. */
  #holdExpiry = false

  constructor(options: CountdownOptions) {
    super()
    const { duration, paused = false, onSecond, onExpire } = checkObject('options', options)
    this.#duration = checkTime('duration', duration)
    this.#left.set(duration)
    this.readPaused('paused', paused)
    this.#onSecond = checkCallback('onSecond', onSecond)
    this.#onExpire = checkCallback('onExpire', onExpire)
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Countdown'
  }

  /** Adds a listener, which runs after each call that changes a reading. Returns a function that removes it. */
  get subscribe(): (listener: () => void) => () => void {
    return this.watch(() => [this.remaining, this.#duration, this.state, this.paused])
  }

  /** The ms that it counts down from. */
  get duration(): number {
    return this.#duration
  }

  /** The ms left, never below 0. */
  get remaining(): number {
    return toMicros(this.#left.value) / 1000
  }

  /** The seconds left, rounded up: 0 only once time is up. */
  get seconds(): number {
    return Math.ceil(toMicros(this.#left.value) / 1e6)
  }

  /** `1 - remaining / duration`, kept within 0 to 1. */
  get progress(): number {
    return this.remaining ? Math.max(0, 1 - toMicros(this.#left.value) / toMicros(this.#duration)) : 1
  }

  /** `'running'`, `'paused'` or `'expired'`. */
  get state(): CountdownState {
    if (this.paused && !this.#finished) return 'paused'
    return this.remaining ? 'running' : 'expired'
  }

  /**
   * Adds `ms`, which may be negative and may expire the clock. It never runs `onSecond`, and does nothing
   * once time is up.
   */
  add(ms: number): void {
    checkRange('ms', ms, -MAX_MS, MAX_MS - this.remaining)
    if (!this.remaining) return
    this.#left.add(ms)
    try {
      if (this.remaining <= 0) this.#expire()
    } finally {
      this.changed()
    }
  }

  /** Runs again from `duration` ms, even if paused. Default: the last duration given. */
  reset(duration: number = this.#duration): void {
    this.#duration = checkTime('duration', duration)
    this.#left.set(duration)
    this.#finished = false
    this.#holdExpiry = true
    this.resume()
  }

  /** The state as plain data, for `restore`. */
  snapshot(): CountdownSnapshot {
    return {
      version: 1,
      duration: this.#duration,
      remaining: this.#left.value,
      carry: this.#left.carry,
      paused: this.paused,
      finished: this.#finished,
    }
  }

  /** Continues from a snapshot. Runs no callback. */
  restore(snapshot: CountdownSnapshot): void {
    checkVersion('snapshot', snapshot, 1)
    const { duration, remaining, carry, paused, finished } = snapshot
    checkBoolean('snapshot.finished', finished)
    checkTime('snapshot.duration', duration)
    checkRange('snapshot.remaining', remaining, 0, finished ? 0 : MAX_MS + 1)
    checkCarry(carry)
    this.readPaused('snapshot.paused', paused)
    this.#duration = duration
    this.#left.set(remaining, carry)
    this.#finished = finished
    this.changed()
  }

  protected advance(dt: number): void {
    const rest = new Sum(dt)
    this.#holdExpiry = false
    while (!this.paused && !this.#finished) {
      const second = this.seconds - 1
      if (second < 0) {
        if (this.#holdExpiry) break
        this.#expire()
      } else if (toMicros(this.#left.plus(-rest.value)) > second * 1e6) {
        this.#left.add(-rest.value)
        break
      } else {
        rest.add(-this.#left.plus(-second * 1000))
        this.#left.set(second * 1000)
        this.#holdExpiry = false
        this.#onSecond?.(second)
      }
    }
  }

  #expire(): void {
    this.#left.set(0)
    this.#finished = this.#holdExpiry = true
    this.#onExpire?.()
  }
}
