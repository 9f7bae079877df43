import { toMicros } from '@retro/core'
import type { Cue, Player } from '../agenda.js'
import { Course, type Pace } from '../course.js'
import type { Goal, Motion } from '../motion.js'
import type { Next, Run } from '../plan.js'
import type { Playback } from '../playback.js'
import type { Position } from '../position.js'

/** A tween in one timeline. One cue sets its motions off, and another ends them. */
export class TweenRun implements Run, Player {
  readonly #course: Course
  readonly #motions: Motion[]
  readonly #end: Cue
  readonly #start: Cue

  constructor(
    goals: Goal[],
    pace: Pace,
    readonly duration: number,
    readonly playback: Playback,
    readonly next: Next,
  ) {
    this.#course = new Course(pace)
    this.#motions = goals.map((goal) => playback.addMotion(goal, this.#course))
    this.#end = playback.agenda.add(this)
    this.#start = playback.agenda.add(this)
  }

  outline(): string {
    return `tween(${this.duration},${this.#motions.map(({ key }) => key)})`
  }

  begin(): void {
    this.playback.cue(this.#start)
  }

  play(cue: Cue): void {
    if (cue === this.#start) this.#setOff()
    else this.#arrive()
  }

  isUnderWay(position: Position, start: number): boolean {
    const end = this.#end
    const { duration } = this
    const hasBegun =
      duration === Infinity
        ? position.isHeld(end) || (position.isDue(end, Infinity) && position.require(position.isSkipping))
        : position.isDue(end, start, duration)
    for (const motion of this.#motions) {
      if (position.stateOf(motion).status !== 'moving') continue
      position.require(hasBegun)
      position.checkMoving(motion, end, duration)
    }
    return position.oneOf(hasBegun, position.isDue(this.#start, start))
  }

  #setOff(): void {
    const { playback } = this
    const course = this.#course
    const isEndless = this.duration === Infinity
    // Only a skip ends an endless one.
    if (isEndless && !playback.isSkipping) playback.agenda.hold(this.#end)
    else playback.cue(this.#end, isEndless ? 0 : this.duration)
    course.startMicros = toMicros(playback.now)
    course.endMicros = toMicros(this.#end.due)
    playback.list(course)
    for (const motion of this.#motions) motion.begin()
  }

  #arrive(): void {
    this.#course.finish(toMicros(this.playback.now))
    this.next.begin()
  }
}
