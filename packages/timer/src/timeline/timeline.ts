import { checkCallback, checkObject, checkRange, checkVersion, fail, toMicros } from '@retro/core'
import { checkCarry, checkTime, MAX_MS } from '../limits.js'
import { Pausable } from '../pausable.js'
import type { Callback } from './agenda.js'
import { readSteps } from './plan.js'
import { Playback } from './playback.js'
import { Script } from './script.js'
import { readPosition, savePosition, type TimelineSnapshot } from './snapshot.js'
import type { Step } from './step.js'
import { inTurn } from './steps/sequence.js'

/** Options of {@link Timeline}. */
export interface TimelineOptions {
  /** They run one after another. Those that fall due at one moment go in the order they are written. */
  steps: readonly Step[]
  /** Runs when the last step has ended, by playing or by `skip()`. */
  onDone?: () => void
}

/** Keeps `#quietUntil` a small integer, which engines store in the object itself. */
const MAX_QUIET_MS = 1e9

/**
 * Plays a script of waits, tweens and calls, the same at any frame rate. It runs from construction.
 * Each step adds cues to the playback's agenda. An update plays those that fall due, each at its own moment, and
 * then has the motions write their values.
 */
export class Timeline extends Pausable {
  readonly #playback = new Playback()
  #timeScale = 1
  /** Before this many ms, an update has only motions to write, and nobody to tell. It is 0 when that is not known. */
  #quietUntil = 0
  readonly #script: Script
  #isWatched = false
  /** Whether the callback that is running has called `seek` or `restore`. */
  #hasJumped = false

  constructor(options: TimelineOptions) {
    super()
    const { steps, onDone } = checkObject('options', options)
    checkCallback('onDone', onDone)
    const playback = this.#playback
    this.#script = new Script(inTurn(readSteps(steps)), playback, onDone)
    this.#script.begin()
    // An animate with no delay takes its properties over now, and not at its first update.
    if (playback.isAnimation && playback.agenda.next.due === 0) playback.playNext()
    this.#noteQuiet()
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Timeline'
  }

  /** Adds a listener, which runs after each call that changes a reading. Returns a function that removes it. */
  get subscribe(): (listener: () => void) => () => void {
    this.#isWatched = true
    this.#quietUntil = 0
    return this.watch(() => [this.elapsed, this.done, this.#timeScale, this.paused])
  }

  /** Whether every step has ended; or, while `timeScale` is negative, whether it is back at 0. */
  get done(): boolean {
    return this.#timeScale < 0 ? this.elapsed <= 0 : this.#playback.isOver
  }

  /** The ms played, scaled by `timeScale`. It stops at the end. */
  get elapsed(): number {
    return toMicros(this.#playback.now) / 1000
  }

  /** The ms that the steps take, counting an `until` as 0. It is `Infinity` with an endless repeat. */
  get duration(): number {
    return toMicros(this.#script.duration) / 1000
  }

  /**
   * Multiplies every `dt`: 0.5 is half speed, and -1 plays backwards, with no calls and no `onDone`. A frame backwards
   * plays the steps again from the start. Default: 1.
   */
  get timeScale(): number {
    return this.#timeScale
  }

  set timeScale(scale: number) {
    this.#timeScale = this.#checkTimeScale('timeScale', scale)
    this.#quietUntil = 0
    this.changed()
  }

  /** Lets `dt` ms pass. A negative `dt` counts as 0. */
  override update(dt: number): void {
    const playback = this.#playback
    const ms = typeof dt === 'number' && dt > 0 ? dt * this.#timeScale : 0
    // Most frames hold no cue. This short way makes no garbage, and halves the time of a timeline with one tween.
    if (ms > 0 && playback.now + ms < this.#quietUntil && !this.paused && !playback.isOver) {
      playback.clock.add(ms)
      playback.write()
    } else super.update(dt)
  }

  /**
   * Goes to the end, even if paused: every value is final, and every remaining call runs, in order. It passes an
   * `until`, and ends an endless repeat. While `timeScale` is negative, it goes to 0. From inside a `call`, it plays
   * the rest before that call goes on.
   */
  skip(): void {
    if (this.#timeScale < 0) {
      this.seek(0)
      return
    }
    const playback = this.#playback
    playback.isSkipping = true
    playback.agenda.releaseAll(playback.now)
    try {
      this.#playForwards(0)
    } finally {
      this.changed()
    }
  }

  /**
   * Goes to `ms`, forward or back, but not beyond the first `until`. It sets the targets as playing would, and runs no
   * call and no `onDone`. After `seek(0)`, every call is still to come, and the tweens of no length before the first
   * are applied. A seek takes properties over from other timelines, and uses the start values that were first read:
   * for new ones, make a new timeline.
   */
  seek(ms: number): void {
    this.#goTo(checkRange('ms', ms, 0, Math.min(MAX_MS, toMicros(this.#script.seekable) / 1000)))
    this.#noteJump()
  }

  /** The position and the start values as plain data, for `restore`. */
  snapshot(): TimelineSnapshot {
    const playback = this.#playback
    const { value: elapsed, carry } = playback.clock
    const { timeScale, paused } = this
    const position = savePosition(playback)
    return { version: 2, elapsed, carry, timeScale, paused, position, outline: this.#script.outline }
  }

  /** Continues from a snapshot of a timeline with the same steps. Runs no callback, and writes to no target. */
  restore(snapshot: TimelineSnapshot): void {
    checkVersion('snapshot', snapshot, 2)
    const playback = this.#playback
    const { elapsed, carry, timeScale, paused } = snapshot
    checkTime('snapshot.elapsed', elapsed, -1)
    checkCarry(carry)
    this.#checkTimeScale('snapshot.timeScale', timeScale)
    const position = readPosition(snapshot, playback, this.#script.outline)
    const hasEnded = this.#script.hasEndedAt(position)
    this.readPaused('snapshot.paused', paused)

    position.applyTo(playback)
    playback.hasEnded = hasEnded
    playback.clock.set(elapsed, carry)
    this.#timeScale = timeScale
    this.#noteJump()
  }

  protected advance(dt: number): void {
    const rest = this.#timeScale < 0 ? dt : this.#playForwards(dt)
    if (this.#timeScale < 0) this.#playBackwards(rest)
    else this.#noteQuiet()
  }

  #noteQuiet(): void {
    const { agenda, isSkipping } = this.#playback
    if (agenda.mayHoldUntil || isSkipping || this.#isWatched) return
    // A ms short of the next cue, to stay clear of rounding.
    this.#quietUntil = Math.floor(Math.min(agenda.next.due, MAX_QUIET_MS)) - 1
  }

  /** Returns the part of `dt` that is left to play backwards, if a callback turns the timeline round. */
  #playForwards(dt: number): number {
    const playback = this.#playback
    const { agenda, clock } = playback
    checkTime('elapsed + dt', clock.value + dt * this.#timeScale, -1)
    this.#quietUntil = 0
    agenda.releaseUntils(clock.value)
    let dtLeft = dt
    let dtLeftAtLastJump = Infinity
    while (!playback.isOver) {
      const scale = this.#timeScale
      const { callback, played } = this.#playToCallback(dtLeft * scale)
      if (!callback) break
      if (playback.isSkipping) dtLeft = 0
      else if (scale > 0) dtLeft -= played / scale

      // The callback may pause, change the speed, turn the timeline round or jump. The rest of dt follows suit.
      this.#hasJumped = false
      callback()
      if (this.paused && !playback.isSkipping) break
      // A cue may come half a microsecond early. A new speed must not magnify that.
      if (dtLeft < 0 && scale !== this.#timeScale) dtLeft = 0
      if (this.#timeScale < 0) return dtLeft
      if (!this.#hasJumped) continue
      // A callback that jumps back to itself, with no time between, would go on for ever.
      if (dtLeftAtLastJump - dtLeft < 1e-6) break
      dtLeftAtLastJump = dtLeft
      agenda.releaseUntils(clock.value)
    }
    return 0
  }

  /** Plays `ms`, or as far as the first callback within it, and writes the values at that moment. */
  #playToCallback(ms: number): { callback: Callback | undefined; played: number } {
    const playback = this.#playback
    const { clock } = playback
    const { value, carry } = clock
    const callback = playback.playTo(playback.isSkipping ? Infinity : toMicros(clock.plus(ms)))
    if (!callback) {
      // From where it stood, as the cues have moved the clock without its carry.
      clock.set(value, carry)
      clock.add(ms)
    }
    playback.write()
    return { callback, played: clock.value - value - carry }
  }

  #playBackwards(dt: number): void {
    const { clock } = this.#playback
    if (this.done || dt === 0) return
    clock.add(dt * this.#timeScale)
    const { value, carry } = clock
    const isAtStart = toMicros(value) <= 0
    this.#goTo(isAtStart ? 0 : value)
    if (!isAtStart && !this.#playback.hasEnded) clock.set(value, carry)
  }

  /** Plays from the start again, and drops the callbacks. */
  #goTo(ms: number): void {
    const playback = this.#playback
    const { agenda } = playback
    playback.rewind()
    this.#script.begin()
    // At 0 it stops short of the first callback, so that a timeline which starts again runs them all.
    const micros = toMicros(ms)
    while (toMicros(agenda.next.due) <= micros && (ms > 0 || !agenda.next.callback)) playback.playNext()
    if (!playback.hasEnded) playback.clock.set(ms)
    playback.write()
  }

  #noteJump(): void {
    this.#hasJumped = true
    this.#quietUntil = 0
    this.changed()
  }

  #checkTimeScale(name: string, scale: number): number {
    checkTime(name, scale, -MAX_MS)
    const hasUntil = this.#script.seekable < Infinity
    return scale < 0 && hasUntil
      ? fail(name, '0 or more, as an until cannot be played backwards', scale, true)
      : scale
  }
}
