import { Sum, toMicros } from '@retro/core'
import { Agenda, type Callback, type Cue } from './agenda.js'
import type { Course } from './course.js'
import { type Goal, Motion, type Track } from './motion.js'
import { losses, type Property, propertyOf } from './property.js'

/** What a group counts: the steps of a `together` that have not ended, or the rounds of a `repeat`. */
export interface Counter {
  readonly id: number
  count: number
}

/** One timeline's state: the time that it has reached, and what its steps have added to it. */
export class Playback {
  /** In ms. */
  readonly clock = new Sum()
  /** A linked list, which a frame walks a third faster than an array when each tween has a timeline. */
  #firstListed: Course | undefined
  #isWriting = false
  hasEnded = false
  /** The count of `losses` when it was last found to be going on. */
  #lossesSurvived = -1
  /** Whether it is an `animate`, which ends once it has lost every property. */
  isAnimation = false
  /** Whether untils pass, and endless repeats stop after their round. */
  isSkipping = false
  readonly agenda = new Agenda()
  motions: Motion[] = []
  readonly counters: Counter[] = []
  /** Only while the steps are built. */
  #tracks: Map<Property, Track> | undefined

  get now(): number {
    return this.clock.value
  }

  /** Each frame asks twice. Looking at the motions each time would slow 10,000 `animate`s by a quarter. */
  get isOver(): boolean {
    if (this.hasEnded) return true
    if (this.#lossesSurvived === losses) return false
    if (this.#hasLostAll()) return true
    this.#lossesSurvived = losses
    return false
  }

  #hasLostAll(): boolean {
    if (!this.isAnimation || this.#firstListed?.isMoving) return false
    return this.motions.length > 0 && this.motions.every(({ status }) => status === 'lost')
  }

  addMotion(goal: Goal, course: Course): Motion {
    const property = propertyOf(goal.target, goal.key)
    this.#tracks ??= new Map()
    const track = this.#tracks.get(property) ?? { latest: undefined, hasMoved: false }
    this.#tracks.set(property, track)
    const motion = new Motion(goal, course, property, track)
    this.motions.push(motion)
    return motion
  }

  addCounter(): Counter {
    const counter = { id: this.counters.length, count: 0 }
    this.counters.push(counter)
    return counter
  }

  /** Frees what only building needs. Without the arrays' spare room, 10,000 `animate`s play a fifth faster. */
  endBuilding(): void {
    this.#tracks = undefined
    this.motions = this.motions.slice()
    this.agenda.cues = this.agenda.cues.slice()
  }

  /** Schedules a cue for `ms` from now. */
  cue(cue: Cue, ms = 0): void {
    this.agenda.schedule(cue, this.now + ms)
  }

  /** Moves the clock to the next cue, plays it, and returns its callback. */
  playNext(): Callback | undefined {
    const cue = this.agenda.next
    this.clock.set(cue.due)
    this.agenda.cancel(cue)
    cue.player.play(cue)
    return cue.callback
  }

  /** Plays the cues up to a time. It stops early at one that has a callback, and returns that. */
  playTo(endMicros: number): Callback | undefined {
    while (this.agenda.next.due < Infinity && toMicros(this.agenda.next.due) <= endMicros) {
      const callback = this.playNext()
      if (callback) return callback
    }
  }

  /** Makes `write` visit a course, for as long as it is moving. */
  list(course: Course): void {
    if (course.isListed) return
    course.isListed = true
    course.nextListed = this.#firstListed
    this.#firstListed = course
  }

  /** Gives each moving property its value at the time reached. */
  write(): void {
    const nowMicros = toMicros(this.now)
    let previous: Course | undefined
    this.#isWriting = true
    for (let course = this.#firstListed; course !== undefined; course = course.nextListed) {
      const goesOn = course.write(nowMicros)
      // An easing or a setter has moved the timeline on, so this time and these links are out of date.
      if (!this.#isWriting) return
      if (goesOn) previous = course
      else this.#unlist(course, previous)
    }
    this.#isWriting = false
  }

  #unlist(course: Course, previous: Course | undefined): void {
    course.isListed = false
    if (previous) previous.nextListed = course.nextListed
    else this.#firstListed = course.nextListed
  }

  /** A course's times mean nothing once the clock has jumped. */
  #unlistAll(): void {
    this.#isWriting = false
    while (this.#firstListed) this.#unlist(this.#firstListed, undefined)
  }

  /** Stops every motion, so that each can be restored. */
  forgetMotions(): void {
    for (const motion of this.motions) motion.forget()
    this.#unlistAll()
    this.#lossesSurvived = -1
  }

  /** Goes back to before the first cue, with the targets as it found them. Start values are kept. */
  rewind(): void {
    for (const motion of this.motions) motion.rewind()
    this.#unlistAll()
    for (const cue of this.agenda.cues) this.agenda.cancel(cue)
    this.hasEnded = this.isSkipping = false
    this.clock.set(0)
  }
}
