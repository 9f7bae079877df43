import {
  checkBoolean,
  checkCallback,
  checkInteger,
  checkObject,
  checkRange,
  checkVersion,
  Sum,
  toMicros,
  UpdateGuard,
} from '@retro/core'
import { checkCarry } from './limits.js'

/** How far a step may run from its exact time, to keep in time with the display. */
const MAX_SLACK_MS = 2

/** Above 60 Hz it grows with the rate, or an ordinary frame would be taken for a stall and slow the game down. */
const defaultMaxSteps = (hz: number): number => Math.ceil(8 * Math.max(1, hz / 60))

/** Options of {@link FixedStep}. */
export interface FixedStepOptions {
  /** Steps a second, from 0.001 to 100,000. Default: 60. */
  hz?: number
  /**
   * The most steps that one update runs, or `Infinity`. The rest of `dt` is dropped, so that a stall is not followed by
   * a race to catch up. Default: 8, or above 60 Hz as many as take 133 ms.
   */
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
  /** Whether the last update ran no step. Default: false. */
  idle?: boolean
}

/**
 * Turns frames of any length into steps of one length. On a display at the same, twice or half the rate, a step
 * may run up to 2 ms early or late (a quarter of a step, if that is less), so that jitter in the frame times does
 * not show as stutter. That loses no time, and the count is never more than one step from exact.
 */
export class FixedStep {
  readonly #stepMs: number
  readonly #slackMs: number
  readonly #maxSteps: number
  readonly #onStep: FixedStepOptions['onStep']
  readonly #guard = new UpdateGuard()
  readonly #sinceStep = new Sum()
  #idle = false

  constructor(options: FixedStepOptions = {}) {
    const { hz = 60, maxSteps = defaultMaxSteps(hz), onStep } = checkObject('options', options)
    this.#stepMs = 1000 / checkRange('hz', hz, 0.001, 100_000)
    this.#slackMs = Math.min(MAX_SLACK_MS, this.#stepMs / 4)
    this.#maxSteps = maxSteps === Infinity ? maxSteps : checkInteger('maxSteps', maxSteps, 1)
    this.#onStep = checkCallback('onStep', onStep)
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'FixedStep'
  }

  /** The length of a step in ms. */
  get stepMs(): number {
    return this.#stepMs
  }

  /** How far time has gone towards the next step, from 0 to 1, for drawing between steps. */
  get alpha(): number {
    return Math.min(1, Math.max(0, toMicros(this.#sinceStep.value)) / toMicros(this.#stepMs))
  }

  /** Lets `dt` ms pass. If more than `maxSteps` steps fall due, the rest of `dt` is dropped. */
  update(dt: number): void {
    const ms = this.#guard.begin(dt)
    try {
      this.#advance(ms)
    } finally {
      this.#guard.end()
    }
  }

  /** Forgets the time since the last step. */
  reset(): void {
    this.#sinceStep.set(0)
    this.#idle = false
  }

  /** The state as plain data, for `restore`. */
  snapshot(): FixedStepSnapshot {
    return { version: 1, sinceStep: this.#sinceStep.value, carry: this.#sinceStep.carry, idle: this.#idle }
  }

  /** Continues from a snapshot. Runs no callback. */
  restore(snapshot: FixedStepSnapshot): void {
    checkVersion('snapshot', snapshot, 1)
    const { sinceStep, carry, idle = false } = snapshot
    const leeway = this.#slackMs + 0.001
    checkRange('snapshot.sinceStep', sinceStep, -leeway, this.#stepMs + leeway)
    checkCarry(carry)
    this.#idle = checkBoolean('snapshot.idle', idle)
    this.#sinceStep.set(sinceStep, carry)
  }

  #advance(dt: number): void {
    const rest = new Sum(dt)
    const steadySteps = this.#steadySteps(dt)
    this.#idle = true
    for (let steps = 0; ; steps++) {
      // The steps of a steady frame may come early, and any beyond them must be late.
      const slack = steadySteps === undefined ? 0 : steps < steadySteps ? this.#slackMs : -this.#slackMs
      if (!this.#isDue(rest.value + slack)) break
      if (steps === this.#maxSteps) return
      rest.add(this.#sinceStep.plus(-this.#stepMs))
      this.reset()
      this.#onStep?.(this.#stepMs)
      // A callback that restores a late step would otherwise go on for ever.
      if (this.#isDue(0)) return
    }
    this.#sinceStep.add(rest.value)
  }

  #isDue(afterMs: number): boolean {
    return toMicros(this.#stepMs - this.#sinceStep.plus(afterMs)) <= 0
  }

  /** The steps that keep the pace even, if `dt` is a frame at the same, half or twice the rate. */
  #steadySteps(dt: number): number | undefined {
    if (Math.abs(dt - this.#stepMs) <= this.#slackMs) return 1
    if (Math.abs(dt - this.#stepMs * 2) <= this.#slackMs) return 2
    if (Math.abs(dt * 2 - this.#stepMs) <= this.#slackMs) return this.#idle ? 1 : 0
    return undefined
  }
}
