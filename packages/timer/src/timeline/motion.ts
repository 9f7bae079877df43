import { checkFinite } from '@retro/core'
import { type Aim, between } from './aims.js'
import type { Easing } from './easings.js'
import type { Target, Track } from './property.js'

/** A property, where a tween takes it, and how. */
export interface Goal {
  readonly target: Target
  readonly key: string
  readonly to: number | Aim
  readonly ease: Easing
  readonly yoyo: boolean
  /** The length of one round: for a yoyo, there and back. */
  readonly roundMs: number
}

export const isRelative = ({ to }: Goal): boolean => typeof to !== 'number' && to.kind === 'by'

/** A motion is `lost` once another has taken its property over. */
export type MotionStatus = 'idle' | 'moving' | 'lost'

/** All that a snapshot holds of a motion. */
export interface MotionState {
  status: MotionStatus
  /** Whether it has read its start, and if so, whether before any other motion of its track had begun. */
  read: 'not yet' | 'first' | 'later'
  /** The first value that it read. */
  found: number
  from: number
  /** Where a yoyo comes back to. */
  home: number
  startMicros: number
  /** `Infinity` for an endless one. */
  endMicros: number
  /** Its track's. */
  hasMoved: boolean
}

/** The movement of one property by one tween, through all its rounds. */
export class Motion {
  // What a frame reads comes first, so that it lies together in memory.
  /** The next in its playback's list of motions that may be moving. */
  nextListed: Motion | undefined
  isListed = false
  isMoving = false
  #startMicros = 0
  #endMicros = 0
  #from = 0
  #to = 0
  readonly #roundMicros: number = 0
  readonly #ease: Easing
  readonly #yoyo: boolean
  readonly #aim: Aim | undefined
  readonly #target: Target
  readonly #key: string
  #isLost = false
  #home = 0
  #found = 0
  #read: MotionState['read'] = 'not yet'
  readonly #rounds: number
  readonly #track: Track
  readonly goal: Goal

  constructor(goal: Goal, rounds: number, track: Track) {
    this.goal = goal
    this.#target = goal.target
    this.#key = goal.key
    this.#ease = goal.ease
    this.#yoyo = goal.yoyo
    this.#roundMicros = goal.roundMs * 1000
    this.#aim = typeof goal.to === 'number' ? undefined : goal.to
    this.#rounds = rounds
    this.#track = track
  }

  get status(): MotionStatus {
    if (this.isMoving) return 'moving'
    return this.#isLost || this.#track.property.isAbandoned ? 'lost' : 'idle'
  }

  /** Reads where it starts, once. A relative motion reads that every time, and so goes on from the last round. */
  readStart(nowMicros: number): void {
    const { mover, isAbandoned } = this.#track.property
    if (isAbandoned) return
    const isOwn = mover !== undefined && mover.#track === this.#track
    // Another timeline has a clock of its own, so its value stands as it is.
    if (isOwn) mover.write(nowMicros)
    if (this.#read !== 'not yet' && !isRelative(this.goal)) return

    const from = checkFinite(`target.${this.#key}`, this.#target[this.#key])
    const interruptsYoyo = mover !== undefined && !isOwn && mover.#yoyo && this.#yoyo
    this.#setWay(from, interruptsYoyo ? mover.#home : from)
    if (this.#read !== 'not yet') return
    this.#found = from
    this.#read = this.#track.hasMoved ? 'later' : 'first'
  }

  begin(startMicros: number, endMicros: number): void {
    this.readStart(startMicros)
    this.#track.hasMoved = true
    this.#startMicros = startMicros
    this.#endMicros = endMicros
    this.#takeProperty()
  }

  /** If it is moving, gives the property its value at the time. Returns whether it goes on. */
  write(nowMicros: number): boolean {
    if (!this.isMoving) return false
    if (nowMicros >= this.#endMicros) {
      this.finish(nowMicros)
      return false
    }
    const rounds = (nowMicros - this.#startMicros) / this.#roundMicros
    const round = Math.floor(rounds)
    const t = rounds - round
    if (!this.#yoyo) this.#show(this.#from, this.#ease(t), round)
    else this.#show(rounds < 0.5 ? this.#from : this.#home, this.#ease(1 - Math.abs(1 - 2 * t)), 0)
    return true
  }

  /** If it is moving, gives the property its last value. An endless one ends with the round that it is in. */
  finish(nowMicros: number): void {
    if (!this.isMoving) return
    this.stop('idle')
    const isEndless = this.#rounds === Infinity
    const round = isEndless
      ? Math.floor((nowMicros - this.#startMicros) / this.#roundMicros)
      : this.#rounds - 1
    if (this.#yoyo) this.#store(this.#home)
    else this.#show(this.#from, 1, round)
  }

  stop(status: 'idle' | 'lost'): void {
    if (this.isMoving) this.#track.property.mover = undefined
    this.isMoving = false
    this.#isLost = status === 'lost'
  }

  /** Leaves the property as the timeline found it. */
  rewind(): void {
    if (this.#read === 'first' && this.#takeProperty()) this.#store(this.#found)
    this.stop('idle')
  }

  save(): MotionState {
    return {
      status: this.status,
      read: this.#read,
      found: this.#found,
      from: this.#from,
      home: this.#home,
      startMicros: this.#startMicros,
      endMicros: this.#endMicros,
      hasMoved: this.#track.hasMoved,
    }
  }

  /** Motions that share a track must all be stopped, with `forget`, before any is restored. */
  restore(state: MotionState): void {
    this.#read = state.read
    this.#found = state.found
    this.#setWay(state.from, state.home)
    this.#startMicros = state.startMicros
    this.#endMicros = state.endMicros
    this.#track.hasMoved ||= state.hasMoved
    if (state.status === 'moving') this.#takeProperty()
    else this.stop(state.status)
  }

  forget(): void {
    this.stop('idle')
    this.#track.hasMoved = false
  }

  #setWay(from: number, home: number): void {
    const { to } = this.goal
    this.#from = from
    this.#home = home
    this.#to = typeof to === 'number' ? to : to.end(from)
  }

  /** The newcomer stops the old motion, so that a frame has nothing to check. Returns false after `stopTweens`. */
  #takeProperty(): boolean {
    const { property } = this.#track
    if (property.isAbandoned) return false
    property.mover?.stop('lost')
    property.mover = this
    this.isMoving = true
    return true
  }

  #show(from: number, share: number, round: number): void {
    const aim = this.#aim
    if (aim === undefined) this.#store(between(from, this.#to, share))
    else if (aim.kind === 'by') this.#store(aim.mix(from, this.#to, share) + round * aim.end(0))
    else this.#store(aim.mix(from, this.#to, share))
  }

  #store(value: number): void {
    // Engines store to a named property in place. A key that varies makes a frame twice as slow, and makes garbage.
    if (this.#key === 'x') this.#target.x = value
    else if (this.#key === 'y') this.#target.y = value
    else if (this.#key === 'alpha') this.#target.alpha = value
    else this.#target[this.#key] = value
  }
}
