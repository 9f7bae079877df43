import {
  checkFinite,
  checkFunction,
  checkObject,
  checkRange,
  checkVersion,
  readList,
  toMicros,
} from '@retro/core'
import { NEVER } from '../heap.js'
import { checkCarry, checkTime, MAX_MS } from '../limits.js'
import { Pausable } from '../pausable.js'
import { inTurn } from './plan.js'
import { ASLEEP, Playback } from './playback.js'
import type { Step } from './step.js'

/** Keeps `#quietUntil` a small integer, which engines store in the object itself. */
const MAX_QUIET_MS = 1e9

/** Options of {@link Timeline}. */
export interface TimelineOptions {
  /** They run one after another. */
  steps: readonly Step[]
  /** Runs when the last step has ended, by playing or by `skip()`. */
  onDone?: () => void
}

/** The saved state of a {@link Timeline}: its position and start values, but not its steps or targets. */
export interface TimelineSnapshot {
  /** The format of this snapshot. */
  version: 1
  /** The scaled ms played, unrounded. */
  elapsed: number
  /** The ms that floating-point rounding has left out of `elapsed`. */
  carry: number
  /** What every `dt` is multiplied by. */
  timeScale: number
  /** Whether it is paused. */
  paused: boolean
  /** Where each step has got to, and the tweens' start values. Only the same steps can make sense of it. */
  position: number[]
}

/** Plays a script of waits, tweens and calls, the same at any frame rate. It runs from construction. */
export class Timeline extends Pausable {
  readonly #playback = new Playback()
  #timeScale = 1
  /** Before this many whole ms, an update has only tweens to move. It is 0 when that is not known. */
  #quietUntil = 0
  readonly #script: Step
  readonly #begin: () => void
  /** Whether the callback that is running has called `seek` or `restore`. */
  #jumped = false

  constructor(options: TimelineOptions) {
    super()
    const { steps, onDone = () => {} } = checkObject('options', options)
    checkFunction('onDone', onDone)
    const playback = this.#playback
    const script = inTurn(steps)
    const end = playback.event(() => onDone)
    // Only what playing needs is kept: the smaller thousands of timelines are, the faster they update.
    this.#script = { duration: script.duration, seekable: script.seekable }
    this.#begin = script.build(playback, () => playback.schedule(end))
    playback.properties = undefined
    this.#begin()
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Timeline'
  }

  /** Adds a listener, which runs after each call that changes a reading. Returns a function that removes it. */
  get subscribe(): (listener: () => void) => () => void {
    return this.watch(() => [this.elapsed, this.done, this.#timeScale, this.paused])
  }

  /** Whether every step has ended. */
  get done(): boolean {
    return !this.#quietUntil && this.#playback.due === NEVER
  }

  /** The ms played, scaled by `timeScale`. It stops at the end. */
  get elapsed(): number {
    return toMicros(this.#playback.value) / 1000
  }

  /** The ms that the steps take, counting an `until` as 0. It is `Infinity` with an endless repeat. */
  get duration(): number {
    return toMicros(this.#script.duration) / 1000
  }

  /** Multiplies every `dt`: 0.5 is half speed. Default: 1. */
  get timeScale(): number {
    return this.#timeScale
  }

  set timeScale(scale: number) {
    this.#timeScale = checkTime('timeScale', scale)
    this.changed()
  }

  /** Lets `dt` ms pass. A negative `dt` counts as 0. */
  override update(dt: number): void {
    const playback = this.#playback
    // Most frames hold no event. This short way is small enough for engines to inline, so that it allocates nothing.
    if (
      typeof dt === 'number' &&
      dt > 0 &&
      !this.paused &&
      playback.value + dt * this.#timeScale < this.#quietUntil
    ) {
      playback.add(dt * this.#timeScale)
      playback.write()
      this.changed()
    } else {
      super.update(dt)
      // An until that is waiting falls due again at once, so the next update takes the long way and asks it.
      playback.untils?.wake()
      if (!playback.skipping && !this.done)
        this.#quietUntil = Math.min(playback.due / 1000 - 1, MAX_QUIET_MS) | 0
    }
  }

  /**
   * Goes to the end, even if paused: every value is final, and every remaining call runs, in order. It passes an
   * `until`, and ends an endless repeat.
   */
  skip(): void {
    const playback = this.#playback
    playback.skipping = true
    for (const event of playback.dues.keys()) if (playback.dues[event] === ASLEEP) playback.schedule(event)
    try {
      this.advance(0)
    } finally {
      this.changed()
    }
  }

  /**
   * Goes to `ms`, forward or back, but not beyond the first `until`. It sets the targets as playing would, and runs
   * no call and no `onDone`. `seek(0)` is the very start, with every step still to come.
   */
  seek(ms: number): void {
    const playback = this.#playback
    checkRange('ms', ms, 0, Math.min(MAX_MS, toMicros(this.#script.seekable) / 1000))
    playback.rewind()
    this.#begin()
    while (ms > 0 && playback.playTo(toMicros(ms)));
    if (playback.due < NEVER) playback.set(ms)
    playback.write()
    this.#jump()
  }

  /** The position and the start values as plain data, for `restore`. */
  snapshot(): TimelineSnapshot {
    const { value: elapsed, carry } = this.#playback
    const { timeScale, paused } = this
    return { version: 1, elapsed, carry, timeScale, paused, position: this.#playback.save() }
  }

  /** Continues from a snapshot of a timeline with the same steps. Runs no callback, and writes to no target. */
  restore(snapshot: TimelineSnapshot): void {
    checkVersion('snapshot', snapshot, 1)
    const playback = this.#playback
    const { elapsed, carry, timeScale, paused, position } = snapshot
    checkTime('snapshot.elapsed', elapsed, -1)
    checkCarry(carry)
    checkTime('snapshot.timeScale', timeScale)
    readList('snapshot.position', position, checkFinite, playback.save().length)
    this.readPaused('snapshot.paused', paused)
    playback.restore(position)
    playback.set(elapsed, carry)
    this.#timeScale = timeScale
    this.#jump()
  }

  protected advance(dt: number): void {
    const playback = this.#playback
    checkTime('elapsed + dt', playback.value + dt * this.#timeScale, -1)
    this.#quietUntil = 0
    playback.untils?.wake()
    let rest = dt
    let restAtJump = Infinity
    while (!this.done) {
      const { value, carry } = playback
      const scale = this.#timeScale
      const callback = playback.playTo(playback.skipping ? NEVER - 1 : toMicros(playback.plus(rest * scale)))
      if (!callback && !this.done) {
        playback.set(value, carry)
        playback.add(rest * scale)
      }
      playback.write()
      if (!callback) return
      if (playback.skipping) rest = 0
      else if (scale > 0) rest -= (playback.value - value - carry) / scale
      this.#jumped = false
      callback()
      if (this.paused && !playback.skipping) return
      // An event may come half a microsecond early. A new speed must not magnify that.
      if (rest < 0 && scale !== this.#timeScale) rest = 0
      if (!this.#jumped) continue
      // Jumping twice with no time between would go on for ever.
      if (restAtJump - rest < 1e-6) return
      restAtJump = rest
      playback.untils?.wake()
    }
  }

  #jump(): void {
    this.#jumped = true
    this.#quietUntil = 0
    this.changed()
  }
}
