import { Sum, toMicros } from '@retro/core'
import {
  checkAmount,
  checkArray,
  checkBoolean,
  checkObject,
  checkRange,
  checkSnapshot,
  checkTimeLimit,
} from './check.js'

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
export class Stopwatch {
  #elapsed = new Sum()
  #paused: boolean
  #laps: number[] = []
  #lapStartMicros = 0

  constructor(options: StopwatchOptions = {}) {
    const { paused = false } = checkObject('options', options)
    this.#paused = checkBoolean('paused', paused)
  }

  /** The ms counted since construction or `reset()`. */
  get elapsed(): number {
    return toMicros(this.#elapsed.value) / 1000
  }

  /** The length in ms of each finished lap, oldest first, as a new array. */
  get laps(): number[] {
    return [...this.#laps]
  }

  /** Whether it is paused. */
  get paused(): boolean {
    return this.#paused
  }

  /** Always false. It tells `drive` that stopping may safely hand in the last few ms. */
  get runsCallbacks(): false {
    return false
  }

  /** Lets `dt` ms pass. */
  update(dt: number): void {
    checkAmount('dt', dt)
    if (this.#paused) return
    checkTimeLimit(dt, this.#elapsed.plus(dt))
    this.#elapsed.add(dt)
  }

  /** Makes `update` do nothing until `resume()`. */
  pause(): void {
    this.#paused = true
  }

  /** Undoes `pause()`. */
  resume(): void {
    this.#paused = false
  }

  /** Ends a lap and returns its length: the ms since the last lap, or since the start. */
  lap(): number {
    const now = toMicros(this.#elapsed.value)
    const lap = (now - this.#lapStartMicros) / 1000
    this.#lapStartMicros = now
    this.#laps.push(lap)
    return lap
  }

  /** Forgets the laps and runs again from 0, even if paused. */
  reset(): void {
    this.#elapsed = new Sum()
    this.#paused = false
    this.#laps = []
    this.#lapStartMicros = 0
  }

  /** The state as plain data, for `restore`. */
  snapshot(): StopwatchSnapshot {
    const { value, carry } = this.#elapsed
    return { version: 1, elapsed: value, carry, paused: this.#paused, laps: this.laps }
  }

  /** Continues from a snapshot. */
  restore(snapshot: StopwatchSnapshot): void {
    checkSnapshot(snapshot)
    const { elapsed, carry, paused, laps } = snapshot
    checkRange('snapshot.elapsed', elapsed)
    checkRange('snapshot.carry', carry, -0.001, 0.001)
    checkBoolean('snapshot.paused', paused)
    let lapStart = 0
    for (const [index, lap] of checkArray('snapshot.laps', laps).entries()) {
      lapStart += toMicros(
        checkRange(`snapshot.laps[${index}]`, lap, 0, (toMicros(elapsed) - lapStart) / 1000),
      )
    }
    this.#elapsed = new Sum(elapsed, carry)
    this.#paused = paused
    this.#laps = [...laps]
    this.#lapStartMicros = lapStart
  }
}
