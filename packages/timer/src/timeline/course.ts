import type { Easing } from './easings.js'
import type { Motion } from './motion.js'

/** How a tween gets to its goals. */
export interface Pace {
  readonly ease: Easing
  readonly yoyo: boolean
  /** The length of one round: for a yoyo, there and back. */
  readonly roundMs: number
  readonly rounds: number
}

const thereAndBack = (t: number): number => 1 - Math.abs(1 - 2 * t)

/** One tween in one timeline. It works out how far along it is, once for all its motions. */
export class Course {
  // What a frame reads comes first, so that it lies together in memory.
  /** The next in its playback's list of courses that may be moving. */
  nextListed: Course | undefined
  /** How many of its motions are moving. They keep the count. */
  moving = 0
  firstMotion: Motion | undefined
  startMicros = 0
  /** `Infinity` for an endless one. */
  endMicros = 0
  readonly #roundMicros: number = 0
  readonly ease: Easing
  readonly yoyo: boolean
  isListed = false
  readonly #rounds: number

  constructor({ ease, yoyo, roundMs, rounds }: Pace) {
    this.ease = ease
    this.yoyo = yoyo
    this.#roundMicros = roundMs * 1000
    this.#rounds = rounds
  }

  /** Gives each property that it is moving its value at the time. Returns whether it goes on. */
  write(nowMicros: number): boolean {
    if (this.moving === 0 || nowMicros >= this.endMicros) {
      this.finish(nowMicros)
      return false
    }
    const { yoyo } = this
    const rounds = (nowMicros - this.startMicros) / this.#roundMicros
    const round = Math.floor(rounds)
    const share = this.ease(yoyo ? thereAndBack(rounds - round) : rounds - round)
    for (let motion = this.firstMotion; motion !== undefined; motion = motion.next) {
      motion.show(share, yoyo ? 0 : round, yoyo && rounds >= 0.5)
    }
    return true
  }

  /** Gives each property that it is moving its last value. An endless one ends with the round that it is in. */
  finish(nowMicros: number): void {
    const isEndless = this.#rounds === Infinity
    const round = isEndless
      ? Math.floor((nowMicros - this.startMicros) / this.#roundMicros)
      : this.#rounds - 1
    for (let motion = this.firstMotion; motion !== undefined; motion = motion.next) motion.finish(round)
  }
}
