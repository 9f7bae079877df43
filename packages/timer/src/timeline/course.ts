import type { Easing } from './easings.js'
import type { Motion } from './motion.js'

/** How a tween gets to its goals. As a plain object, it would cost twice the time once any tween had been endless. */
export class Pace {
  constructor(
    readonly ease: Easing,
    readonly yoyo: boolean,
    /** The length of one round: for a yoyo, there and back. */
    readonly roundMs: number,
    readonly rounds = 1,
  ) {}
}

const thereAndBack = (t: number): number => 1 - Math.abs(1 - 2 * t)

/** One tween in one timeline. It works out how far along it is, once for all its motions. */
export class Course {
  // What a frame reads comes first, so that it lies together in memory.
  /** The next in its playback's list of courses that may be moving. */
  nextListed: Course | undefined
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

  get isMoving(): boolean {
    let motion = this.firstMotion
    while (motion !== undefined && !motion.isMoving) motion = motion.next
    return motion !== undefined
  }

  /** Gives each property that it is moving its value at the time. Returns whether it goes on. */
  write(nowMicros: number): boolean {
    if (nowMicros >= this.endMicros) {
      this.finish(nowMicros)
      return false
    }
    const { yoyo } = this
    const rounds = (nowMicros - this.startMicros) / this.#roundMicros
    const round = Math.floor(rounds)
    const share = this.ease(yoyo ? thereAndBack(rounds - round) : rounds - round)
    const hasTurned = yoyo && rounds >= 0.5
    let goesOn = false
    for (let motion = this.firstMotion; motion !== undefined; motion = motion.next) {
      if (motion.show(share, yoyo ? 0 : round, hasTurned)) goesOn = true
    }
    return goesOn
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
