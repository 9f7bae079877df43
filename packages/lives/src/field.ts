import { checkAmount, checkFinite, fail, Sum, toMicros } from '@retro/core'

/** Who is on the field: nobody yet, the player, nobody unless they continue, nobody any more, or the computer. */
export type LifeState = 'waiting' | 'alive' | 'offered' | 'over' | 'zombie'

const STATES = ['waiting', 'alive', 'offered', 'over', 'zombie']

export const isOver = (state: LifeState): boolean => state === 'over' || state === 'zombie'

export interface FieldSnapshot {
  /** Who is on the field. */
  state: LifeState
  /** Unrounded ms of protection while alive, or else until the next spawn or the offer's end; null if neither is coming. */
  timer: number | null
  /** The ms that floating-point rounding has left out of `timer`. */
  carry: number
}

/** The state, and its one timer: protection while alive, and otherwise the wait for what comes next. */
export class Field {
  state: LifeState = 'waiting'
  readonly #timer = new Sum(Infinity)

  /** Unrounded ms. `Infinity` if nothing is coming. */
  get timeLeft(): number {
    return this.#timer.value
  }

  /** Whether a wait is over. */
  get isDue(): boolean {
    return this.state !== 'alive' && toMicros(this.timeLeft) <= 0
  }

  /** The ms on the timer if the field is in that state, and otherwise 0. */
  timeIn(state: LifeState): number {
    return this.state === state ? toMicros(this.timeLeft) / 1000 : 0
  }

  enter(state: LifeState, timeLeft = Infinity): void {
    this.state = state
    this.#timer.set(timeLeft)
  }

  protect(ms: number): void {
    if (checkAmount('ms', ms) > this.timeLeft && this.state === 'alive') this.enter('alive', ms)
  }

  /** Takes `ms` off the timer, but leaves at least `floor` on it. */
  countDown(ms: number, floor: number): void {
    this.#timer.add(-ms)
    if (this.timeLeft < floor) this.#timer.set(floor)
  }

  /** Lets `dt` ms pass. `onDue` runs at the moment that protection or a wait ends, and may start another. */
  advance(dt: number, onDue: () => void): void {
    let rest = dt
    while (this.timeLeft < Infinity && (this.timeLeft > 0 || this.state !== 'alive')) {
      const left = this.#timer.plus(-rest)
      if (toMicros(left) > 0) {
        this.#timer.add(-rest)
        return
      }
      this.#timer.set(0)
      rest = -left
      onDue()
      // canSpawn said no, or a callback began a zero delay. Both wait for the next update.
      if (toMicros(this.timeLeft) <= 0) return
    }
  }

  snapshot(): FieldSnapshot {
    const { value, carry } = this.#timer
    return { state: this.state, timer: value < Infinity ? value : null, carry }
  }

  /** Changes nothing if it throws. */
  restore({ state, timer, carry }: FieldSnapshot): void {
    if (!STATES.includes(state)) fail('snapshot.state', 'a state', state, typeof state === 'string')
    checkFinite('snapshot.carry', carry)
    if (timer !== null || state === 'alive') checkAmount('snapshot.timer', timer as number)
    this.state = state
    this.#timer.set(timer ?? Infinity, carry)
  }
}
