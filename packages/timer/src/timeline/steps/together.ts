import { type Next, Plan, type Run, readSteps } from '../plan.js'
import type { Counter, Playback } from '../playback.js'
import type { Position } from '../position.js'
import type { Step } from '../step.js'
import { sequence } from './sequence.js'

/** Starts the steps at once, and ends with the last of them. */
export function together(...steps: Step[]): Step {
  if (steps.length < 2) return sequence(...steps)
  const plans = readSteps(steps)
  const duration = plans.reduce((most, plan) => Math.max(most, plan.duration), 0)
  const seekable = plans.reduce((least, plan) => Math.min(least, plan.seekable), Infinity)
  return new Plan((playback, next) => new TogetherRun(plans, playback, next), duration, seekable)
}

class TogetherRun implements Run {
  readonly #running: Counter
  /** From the last to the first, so that of steps that are due at one time, the first written goes first. */
  readonly #runs: Run[]

  constructor(plans: Plan[], playback: Playback, next: Next) {
    const running = playback.addCounter()
    const afterEach: Next = {
      begin() {
        if (--running.count === 0) next.begin()
      },
    }
    this.#running = running
    this.#runs = [...plans].reverse().map((plan) => plan.build(playback, afterEach))
  }

  outline(): string {
    return `together(${this.#runs.map((run) => run.outline()).reverse()})`
  }

  begin(): void {
    this.#running.count = this.#runs.length
    for (const run of this.#runs) run.begin()
  }

  isUnderWay(position: Position, start: number): boolean {
    const count = position.countOf(this.#running, this.#runs.length)
    const underWay = this.#runs.filter((run) => run.isUnderWay(position, start)).length
    position.require(underWay === 0 || underWay === count)
    return underWay > 0
  }
}
