import { checkFinite } from '@retro/core'
import { type Aim, between } from './aims.js'
import type { Course } from './course.js'
import { losses, type Property, type Target } from './property.js'

/** A property, and where a tween takes it. */
export interface Goal {
  readonly target: Target
  readonly key: string
  readonly to: number | Aim
}

/** A property as one timeline sees it. All of that timeline's motions of it share this. */
export interface Track {
  /** The last of them to take the property. */
  latest: Motion | undefined
  /** Whether any of them has ever begun. */
  hasMoved: boolean
}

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

function aimedValue(aim: Aim, from: number, to: number, share: number, round: number): number {
  const value = aim.mix(from, to, share)
  return aim.kind === 'by' ? value + round * aim.end(0) : value
}

/** The movement of one property by one tween, through all its rounds. */
export class Motion {
  // What a frame reads comes first, so that it lies together in memory.
  /** The next of its course. */
  readonly next: Motion | undefined
  /** The count of `losses` when it was last found to be moving. Asking the property instead makes a frame a sixth slower. */
  #lossesSurvived = -1
  #from = 0
  #to = 0
  readonly #aim: Aim | undefined
  readonly target: Target
  readonly key: string
  /** Where a yoyo comes back to: `#from`, unless it took over from another yoyo. */
  #home = 0
  /** The first `#from`, for a rewind. A relative motion's changes with each round. */
  #found = 0
  /** If it is not moving, but has not finished, it has lost the property. */
  #isUnfinished = false
  #read: MotionState['read'] = 'not yet'
  readonly #property: Property
  readonly #id: number
  readonly #track: Track
  readonly course: Course

  constructor({ target, key, to }: Goal, course: Course, property: Property, track: Track) {
    this.target = target
    this.key = key
    if (typeof to === 'number') this.#to = to
    else this.#aim = to
    this.#property = property
    this.#id = property.newId()
    this.#track = track
    this.course = course
    this.next = course.firstMotion
    course.firstMotion = this
  }

  /** Whether it goes on from where its last round ended. */
  get isRelative(): boolean {
    return this.#aim?.kind === 'by'
  }

  get isMoving(): boolean {
    return this.#property.moverId === this.#id
  }

  get status(): MotionStatus {
    if (this.isMoving) return 'moving'
    return this.#isUnfinished || this.#property.isAbandoned ? 'lost' : 'idle'
  }

  /** Reads where it starts, once. A relative motion reads that every time, and so goes on from the last round. */
  readStart(nowMicros: number): void {
    const { home, isAbandoned } = this.#property
    if (isAbandoned) return
    // A mover of this timeline is brought up to the moment. Another has a clock of its own, so its value stands.
    const { latest } = this.#track
    const isOwn = latest?.isMoving
    if (isOwn) latest.course.write(nowMicros)
    const hasRead = this.#read !== 'not yet'
    if (hasRead && !this.isRelative) return

    const from = checkFinite(`target.${this.key}`, this.target[this.key])
    const sharesHome = this.course.yoyo && !isOwn
    this.#setWay(from, sharesHome ? (home ?? from) : from)
    if (hasRead) return
    this.#found = from
    this.#read = this.#track.hasMoved ? 'later' : 'first'
  }

  /** Its course must have its times. */
  begin(): void {
    this.readStart(this.course.startMicros)
    this.#track.hasMoved = true
    this.#takeProperty()
  }

  /** Returns whether it is moving, and if so puts the property that share of the way along. A yoyo that has turned runs from home. */
  show(share: number, round: number, hasTurned: boolean): boolean {
    if (this.#lossesSurvived !== losses) {
      if (!this.isMoving) return false
      this.#lossesSurvived = losses
    }
    this.#store(this.#valueAt(hasTurned ? this.#home : this.#from, share, round))
    return true
  }

  /** If it is moving, gives the property its value at the end of that round. */
  finish(round: number): void {
    if (!this.isMoving) return
    this.#stop('idle')
    this.#store(this.course.yoyo ? this.#home : this.#valueAt(this.#from, 1, round))
  }

  /** Leaves the property as the timeline found it. */
  rewind(): void {
    this.#stop('idle')
    if (this.#read !== 'first' || this.#property.isAbandoned) return
    this.#property.evictMover()
    this.#store(this.#found)
  }

  save(): MotionState {
    return {
      status: this.status,
      read: this.#read,
      found: this.#found,
      from: this.#from,
      home: this.#home,
      startMicros: this.course.startMicros,
      endMicros: this.course.endMicros,
      hasMoved: this.#track.hasMoved,
    }
  }

  /** Motions that share a track must all be stopped, with `forget`, before any is restored. */
  restore(state: MotionState): void {
    this.#read = state.read
    this.#found = state.found
    this.#setWay(state.from, state.home)
    this.course.startMicros = state.startMicros
    this.#track.hasMoved ||= state.hasMoved
    if (state.status === 'moving') {
      this.course.endMicros = state.endMicros
      this.#takeProperty()
    } else this.#stop(state.status)
  }

  forget(): void {
    this.#stop('idle')
    this.#track.hasMoved = false
  }

  #setWay(from: number, home: number): void {
    this.#from = from
    this.#home = home
    if (this.#aim) this.#to = this.#aim.end(from)
  }

  #takeProperty(): void {
    if (this.#property.isAbandoned) return
    this.#property.take(this.#id, this.course.yoyo ? this.#home : undefined)
    this.#isUnfinished = true
    this.#track.latest = this
  }

  #stop(status: 'idle' | 'lost'): void {
    if (this.isMoving) this.#property.letGo()
    this.#isUnfinished = status === 'lost'
    this.#lossesSurvived = -1
  }

  #valueAt(from: number, share: number, round: number): number {
    return this.#aim !== undefined
      ? aimedValue(this.#aim, from, this.#to, share, round)
      : between(from, this.#to, share)
  }

  #store(value: number): void {
    // Engines store to a named property in place. A key that varies makes a frame twice as slow, and makes garbage.
    const { target, key } = this
    if (key === 'x') target.x = value
    else if (key === 'y') target.y = value
    else if (key === 'alpha') target.alpha = value
    else target[key] = value
  }
}
