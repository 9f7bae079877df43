import { checkArray, checkObject, checkRange, checkVersion, keepIfEqual, Sum, toMicros } from '@retro/core'
import { checkCarry, checkTime, MAX_MS, refuseLongUpdate } from './limits.js'
import { Pausable } from './pausable.js'

/** Options of {@link Stopwatch}. */
export interface StopwatchOptions {
  /** Whether to wait for `resume()`. Default: false. */
  paused?: boolean
}

/** The saved state of a {@link Stopwatch}. Times are ms. */
export interface StopwatchSnapshot {
  /** The format of this snapshot. */
  version: 1
  /** The time counted, unrounded. */
  elapsed: number
  /** The ms that floating-point rounding has left out of `elapsed`. */
  carry: number
  /** Whether it is paused. */
  paused: boolean
  /** The length of each finished lap, oldest first. */
  laps: number[]
}

/** Counts up, with laps. It runs from construction. */
export class Stopwatch extends Pausable {
  readonly #elapsed = new Sum()
  #laps: number[] = []
  /** The copy that `laps` hands out. */
  #shownLaps: number[] = []
  #lapStartMicros = 0

  constructor(options: StopwatchOptions = {}) {
    super()
    const { paused = false } = checkObject('options', options)
    this.readPaused('paused', paused)
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Stopwatch'
  }

  /** Adds a listener, which runs after each call that changes a reading. Returns a function that removes it. */
  get subscribe(): (listener: () => void) => () => void {
    return this.watch(() => [this.elapsed, this.#laps, this.paused])
  }

  /** The ms counted since construction or `reset()`. */
  get elapsed(): number {
    return toMicros(this.#elapsed.value) / 1000
  }

  /** The length in ms of each finished lap, oldest first. It is the same array until the laps change. */
  get laps(): number[] {
    this.#shownLaps = keepIfEqual(this.#shownLaps, [...this.#laps])
    return this.#shownLaps
  }

  /** Always false. It tells `drive` that stopping may safely hand in the last few ms. */
  get runsCallbacks(): false {
    return false
  }

  /** Ends a lap and returns its length: the ms since the last lap, or since the start. */
  lap(): number {
    const now = toMicros(this.#elapsed.value)
    const lap = (now - this.#lapStartMicros) / 1000
    this.#lapStartMicros = now
    this.#laps.push(lap)
    this.changed()
    return lap
  }

  /** Forgets the laps and runs again from 0, even if paused. */
  reset(): void {
    this.#elapsed.set(0)
    this.#laps = []
    this.#lapStartMicros = 0
    this.resume()
  }

  /** The state as plain data, for `restore`. */
  snapshot(): StopwatchSnapshot {
    const { value, carry } = this.#elapsed
    return { version: 1, elapsed: value, carry, paused: this.paused, laps: [...this.#laps] }
  }

  /** Continues from a snapshot. */
  restore(snapshot: StopwatchSnapshot): void {
    checkVersion('snapshot', snapshot, 1)
    const { elapsed, carry, paused, laps } = snapshot
    let leftMicros = toMicros(checkTime('snapshot.elapsed', elapsed))
    checkCarry(carry)
    for (const [index, lap] of checkArray('snapshot.laps', laps).entries()) {
      leftMicros -= toMicros(checkRange(`snapshot.laps[${index}]`, lap, 0, leftMicros / 1000))
    }
    this.readPaused('snapshot.paused', paused)
    this.#elapsed.set(elapsed, carry)
    this.#laps = [...laps]
    this.#lapStartMicros = toMicros(elapsed) - leftMicros
    this.changed()
  }

  protected advance(dt: number): void {
    if (this.#elapsed.plus(dt) > MAX_MS) refuseLongUpdate(dt)
    this.#elapsed.add(dt)
  }
}
