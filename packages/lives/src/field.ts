import { checkAmount, checkChoice, checkFinite, Sum, toMicros } from '@retro/core'

/** Who is on the field: nobody yet, the player, nobody any more, or the computer. */
export type LifeState = 'waiting' | 'alive' | 'over' | 'zombie'

export const isOver = (state: LifeState): boolean => state === 'over' || state === 'zombie'

export interface FieldSnapshot {
  /** Who is on the field. */
  state: LifeState
  /** Unrounded ms of protection while alive, or else until the next spawn; null if none is coming. */
  timer: number | null
  /** The ms that floating-point rounding has left out of `timer`. */
  carry: number
}

/** The state, and its one timer: protection while alive, and otherwise the wait for the next spawn. */
export class Field {
  state: LifeState = 'waiting'
  readonly #timer = new Sum(Infinity)
  readonly #onDue: () => void

  /** `onDue` runs at the moment that each wait ends. */
  constructor(onDue: () => void) {
    this.#onDue = onDue
  }

  get protection(): number {
    return this.state === 'alive' ? toMicros(this.#timer.value) / 1000 : 0
  }

  /** Whether the wait for the next spawn is over. */
  get due(): boolean {
    return this.state !== 'alive' && toMicros(this.#timer.value) <= 0
  }

  enter(state: LifeState, timer = Infinity): void {
    this.state = state
    this.#timer.set(timer)
  }

  protect(ms: number): void {
    if (checkAmount('ms', ms) > this.#timer.value && this.state === 'alive') this.enter('alive', ms)
  }

  advance(dt: number): void {
    if (this.state === 'alive' && this.#timer.value === 0) return
    let rest = dt
    while (this.#timer.value < Infinity) {
      const left = this.#timer.plus(-rest)
      if (toMicros(left) > 0) {
        this.#timer.add(-rest)
        return
      }
      this.#timer.set(0)
      if (this.state === 'alive') return
      rest = -left
      this.#onDue()
      // Either canSpawn said no, or a callback began a zero delay. Both wait for the next update.
      if (this.due) return
    }
  }

  snapshot(): FieldSnapshot {
    const { value, carry } = this.#timer
    return { state: this.state, timer: value < Infinity ? value : null, carry }
  }

  /** Changes nothing if it throws. */
  restore({ state, timer, carry }: FieldSnapshot): void {
    checkChoice('snapshot.state', state, ['waiting', 'alive', 'over', 'zombie'])
    checkFinite('snapshot.carry', carry)
    if (timer !== null || state === 'alive') checkAmount('snapshot.timer', timer as number)
    this.state = state
    this.#timer.set(timer ?? Infinity, carry)
  }
}
