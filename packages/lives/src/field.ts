import { toMicros } from '@retro/core'
import { checkAmount, checkChoice, checkFinite, checkNotUpdating } from './check.js'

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
  #timer = Infinity
  /** What rounding has left out of the timer (Kahan summation). */
  #carry = 0
  #updating = false

  get protection(): number {
    return this.state === 'alive' ? toMicros(this.#timer) / 1000 : 0
  }

  /** Whether the wait for the next spawn is over. */
  get due(): boolean {
    return this.state !== 'alive' && toMicros(this.#timer) <= 0
  }

  enter(state: LifeState, timer = Infinity): void {
    this.state = state
    this.#timer = timer
    this.#carry = 0
  }

  protect(ms: number): void {
    if (checkAmount('ms', ms) > this.#timer && this.state === 'alive') this.enter('alive', ms)
  }

  /** Calls `onStart`, and then `onDue` at the moment each wait ends. */
  update(dt: number, onStart: () => void, onDue: () => void): void {
    checkAmount('dt', dt)
    checkNotUpdating(this.#updating)
    this.#updating = true
    try {
      onStart()
      let rest = dt
      while (this.#timer < Infinity) {
        const change = this.#carry - rest
        const left = this.#timer + change
        if (toMicros(left) > 0) {
          this.#carry = change - (left - this.#timer)
          this.#timer = left
          break
        }
        this.enter(this.state, 0)
        if (this.state === 'alive') break
        rest = -left
        onDue()
        // Either canSpawn said no, or a callback began a zero delay. Both wait for the next update.
        if (this.due) break
      }
    } finally {
      this.#updating = false
    }
  }

  snapshot(): FieldSnapshot {
    return { state: this.state, timer: this.#timer < Infinity ? this.#timer : null, carry: this.#carry }
  }

  /** Changes nothing if it throws. */
  restore({ state, timer, carry }: FieldSnapshot): void {
    checkChoice('snapshot.state', state, ['waiting', 'alive', 'over', 'zombie'])
    checkFinite('snapshot.carry', carry)
    if (timer !== null || state === 'alive') checkAmount('snapshot.timer', timer as number)
    this.enter(state, timer ?? Infinity)
    this.#carry = carry
  }
}
