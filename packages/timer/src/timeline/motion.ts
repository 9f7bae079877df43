import { checkFinite } from '@retro/core'
import type { Easing } from './easings.js'

/** A property, where a tween takes it, and how. */
export type Goal = [
  target: Record<string, number>,
  key: string,
  to: number,
  ease: Easing,
  yoyo: boolean,
  roundMicros: number,
]

/** What the motions of one property share. */
export interface Property {
  /** The one that took it last. */
  mover?: Motion
}

/** The `endMicros` of a motion that is not under way. */
const STOPPED = -1

// When a motion read its start value: not yet, before any other motion of its property, or after one.
const UNREAD = 0
const FIRST = 1
const LATER = 2

/** The movement of one property by one tween. */
export class Motion {
  // All that a frame reads comes first. The numbers begin as numbers, so that engines store them as such.
  /** The next in its playback's list of motions that may be under way. */
  next: Motion | undefined
  /** Whether it is in that list. */
  listed = false
  #startMicros = 0
  #endMicros = STOPPED
  #from = 0
  readonly #to: number = 0
  readonly #roundMicros: number = 0
  readonly #ease: Easing
  readonly #yoyo: boolean
  readonly #target: Record<string, number>
  readonly #key: string
  #read = UNREAD
  readonly #property: Property
  readonly goal: Goal

  constructor(goal: Goal, property: Property) {
    this.goal = goal
    ;[this.#target, this.#key, this.#to, this.#ease, this.#yoyo, this.#roundMicros] = goal
    this.#property = property
  }

  /** Brings the property up to the time. The first time, it keeps that value as its start. */
  readStart(nowMicros: number): void {
    this.#property.mover?.write(nowMicros)
    if (this.#read === UNREAD) {
      this.#from = checkFinite(`target.${this.#key}`, this.#target[this.#key])
      this.#read = this.#property.mover ? LATER : FIRST
    }
  }

  /** Takes the property over from any other motion. */
  begin(startMicros: number, endMicros: number): void {
    this.readStart(startMicros)
    if (this.#property.mover) this.#property.mover.#endMicros = STOPPED
    this.#property.mover = this
    this.#startMicros = startMicros
    this.#endMicros = endMicros
  }

  /** If it is under way, gives the property its value at the time. Returns whether it goes on. */
  write(nowMicros: number): boolean {
    if (this.#endMicros === STOPPED) return false
    let share = this.#yoyo ? 0 : 1
    if (nowMicros < this.#endMicros) {
      const rounds = (nowMicros - this.#startMicros) / this.#roundMicros
      const t = rounds - Math.floor(rounds)
      share = this.#ease(this.#yoyo ? 1 - Math.abs(1 - 2 * t) : t)
    } else this.#endMicros = STOPPED
    const value = share === 1 ? this.#to : this.#from + (this.#to - this.#from) * share

    // Engines store to a named property in place. Through a key that varies, they look it up and box the number.
    if (this.#key === 'x') this.#target.x = value
    else if (this.#key === 'y') this.#target.y = value
    else if (this.#key === 'alpha') this.#target.alpha = value
    else this.#target[this.#key] = value
    return this.#endMicros !== STOPPED
  }

  /** Leaves the property as the timeline found it. */
  rewind(): void {
    this.#endMicros = STOPPED
    if (this.#read === FIRST) this.#target[this.#key] = this.#from
  }

  save(): number[] {
    return [this.#read, this.#from, this.#startMicros, this.#endMicros, +(this.#property.mover === this)]
  }

  restore(next: () => number): void {
    this.#read = next()
    this.#from = next()
    this.#startMicros = next()
    this.#endMicros = next()
    if (next()) this.#property.mover = this
    else if (this.#property.mover === this) this.#property.mover = undefined
  }
}
