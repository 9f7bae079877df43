import { fail, toMicros } from '@retro/core'
import type { Cue } from './agenda.js'
import type { Motion, MotionState } from './motion.js'
import type { Counter, Playback } from './playback.js'

/** Events may come half a microsecond early, and sums of times differ in their last digits. */
const isAtMost = (ms: number, most: number): boolean => ms <= most + 0.002 + Math.abs(most) * 1e-7
const isNear = (ms: number, other: number): boolean => isAtMost(ms, other) && isAtMost(other, ms)

/** Where a playback has got to, as read from a snapshot. Each step checks its own part before any of it is used. */
export class Position {
  readonly #motions = new Map<Motion, MotionState>()

  constructor(
    readonly now: number,
    readonly isSkipping: boolean,
    readonly cues: Pick<Cue, 'due' | 'isHeld'>[],
    readonly counts: number[],
  ) {}

  /** Refuses the snapshot unless this is true. */
  require(isPossible: boolean): true {
    return isPossible || fail('snapshot.position', 'one that these steps can reach', this.counts, true)
  }

  isHeld({ id }: Cue): boolean {
    return this.cues[id].isHeld
  }

  /** Whether the cue is scheduled. If so, it must be due `length` ms after `start`, which is past. */
  isDue(cue: Cue, start: number, length = 0): boolean {
    const { due, isHeld } = this.cues[cue.id]
    this.require(!isHeld)
    if (due === Infinity) return false
    this.require(isAtMost(this.now, due) && isAtMost(due, this.now + length))
    this.require(start === Infinity || isNear(due, start + length))
    return true
  }

  countOf({ id }: Counter, most: number): number {
    const count = this.counts[id]
    this.require(Number.isInteger(count) && count >= 0 && count <= most)
    return count
  }

  /** Two parts of a step are never both under way. Returns whether one is. */
  oneOf(isFirstUnderWay: boolean, isSecondUnderWay: boolean): boolean {
    this.require(!(isFirstUnderWay && isSecondUnderWay))
    return isFirstUnderWay || isSecondUnderWay
  }

  stateOf(motion: Motion): MotionState {
    return this.#motions.get(motion) as MotionState
  }

  setState(motion: Motion, state: MotionState): void {
    this.#motions.set(motion, state)
  }

  /** A motion that is moving must have begun, and end with its tween's cue `end`, `length` ms after that. */
  checkMoving(motion: Motion, end: Cue, length: number): void {
    const { read, startMicros, endMicros } = this.stateOf(motion)
    this.require(
      read !== 'not yet' && isAtMost(0, startMicros / 1000) && isAtMost(startMicros / 1000, this.now),
    )
    if (length === Infinity)
      this.require(endMicros === Infinity || (this.isSkipping && endMicros === startMicros))
    else {
      this.require(endMicros === toMicros(this.cues[end.id].due))
      this.require(isNear(endMicros / 1000, startMicros / 1000 + length))
    }
  }

  /** A timeline that has ended took at least its duration, and exactly that unless it had to wait. */
  checkEnded(duration: number, hasUntil: boolean): void {
    if (duration === Infinity) this.require(this.isSkipping)
    else this.require(hasUntil ? isAtMost(duration, this.now) : isNear(duration, this.now))
  }

  /** Writes to no target. */
  applyTo(playback: Playback): void {
    const { agenda, counters, motions } = playback
    playback.isSkipping = this.isSkipping
    for (const cue of agenda.cues) {
      const { due, isHeld } = this.cues[cue.id]
      if (isHeld) agenda.hold(cue)
      else if (due < Infinity) agenda.schedule(cue, due)
      else agenda.cancel(cue)
    }
    for (const counter of counters) counter.count = this.counts[counter.id]
    playback.forgetMotions()
    for (const motion of motions) {
      motion.restore(this.stateOf(motion))
      if (motion.isMoving) playback.list(motion.course)
    }
  }
}
