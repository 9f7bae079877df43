import { Sum, toMicros } from '@retro/core'
import {
  checkAmount,
  checkCallback,
  checkInteger,
  checkNotUpdating,
  checkObject,
  checkRange,
  checkSnapshot,
} from './check.js'

/** Options of {@link FixedStep}. */
export interface FixedStepOptions {
  /** Steps a second, from 0.001 to 100,000. Default: 60. */
  hz?: number
  /** The most steps that one update runs, or `Infinity`. Default: 8. */
  maxSteps?: number
  /** Runs one step, which lasts `stepMs`. */
  onStep?: (stepMs: number) => void
}

/** The saved state of a {@link FixedStep}. */
export interface FixedStepSnapshot {
  /** The format of this snapshot. */
  version: 1
  /** Unrounded ms since the last step. */
  sinceStep: number
  /** The ms that floating-point rounding has left out of `sinceStep`. */
  carry: number
}

/** Turns frames of any length into steps of one length. */
export class FixedStep {
  readonly #stepMs: number
  readonly #maxSteps: number
  readonly #onStep: FixedStepOptions['onStep']
  #sinceStep = new Sum()
  #updating = false

  constructor(options: FixedStepOptions = {}) {
    const { hz = 60, maxSteps = 8, onStep } = checkObject('options', options)
    this.#stepMs = 1000 / checkRange('hz', hz, 0.001, 100_000)
    this.#maxSteps = maxSteps === Infinity ? maxSteps : checkInteger('maxSteps', maxSteps, 1)
    this.#onStep = checkCallback('onStep', onStep)
  }

  /** The length of a step in ms. */
  get stepMs(): number {
    return this.#stepMs
  }

  /** How far time has gone towards the next step, from 0 to 1, for drawing between steps. */
  get alpha(): number {
    return Math.max(0, toMicros(this.#sinceStep.value)) / toMicros(this.#stepMs)
  }

  /** Lets `dt` ms pass. If more than `maxSteps` steps fall due, the rest of `dt` is dropped. */
  update(dt: number): void {
    checkAmount('dt', dt)
    checkNotUpdating(this.#updating)
    const rest = new Sum(dt)
    this.#updating = true
    try {
      for (let steps = 0; toMicros(this.#stepMs - this.#sinceStep.plus(rest.value)) <= 0; steps++) {
        if (steps === this.#maxSteps) return
        rest.add(this.#sinceStep.plus(-this.#stepMs))
        this.reset()
        this.#onStep?.(this.#stepMs)
      }
      this.#sinceStep.add(rest.value)
    } finally {
      this.#updating = false
    }
  }

  /** Forgets the time since the last step. */
  reset(): void {
    this.#sinceStep = new Sum()
  }

  /** The state as plain data, for `restore`. */
  snapshot(): FixedStepSnapshot {
    return { version: 1, sinceStep: this.#sinceStep.value, carry: this.#sinceStep.carry }
  }

  /** Continues from a snapshot. Runs no callback. */
  restore(snapshot: FixedStepSnapshot): void {
    checkSnapshot(snapshot)
    // A step may run up to half a microsecond early, and is never left that close to due.
    this.#sinceStep = new Sum(
      checkRange('snapshot.sinceStep', snapshot.sinceStep, -0.001, this.#stepMs - 0.0004),
      checkRange('snapshot.carry', snapshot.carry, -0.001, 0.001),
    )
  }
}
