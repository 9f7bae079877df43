import { type Next, Plan, type Run, readSteps } from '../plan.js'
import type { Playback } from '../playback.js'
import type { Position } from '../position.js'
import type { Step } from '../step.js'
import { wait } from './wait.js'

/** Runs the steps one after another. */
export function sequence(...steps: Step[]): Step {
  return steps.length === 0 ? wait(0) : inTurn(readSteps(steps))
}

export function inTurn(plans: Plan[]): Plan {
  if (plans.length === 1) return plans[0]
  let duration = 0
  let seekable = Infinity
  for (const plan of plans) {
    seekable = Math.min(seekable, duration + plan.seekable)
    duration += plan.duration
  }
  return new Plan((playback, next) => new SequenceRun(plans, playback, next), duration, seekable)
}

/** When a step that begins at `start` ends, or `Infinity` if that depends on an `until`. */
export const endOf = ({ duration, seekable }: Step, start: number): number =>
  seekable === Infinity ? start + duration : Infinity

class SequenceRun implements Run {
  readonly #runs: Run[]

  constructor(
    readonly plans: Plan[],
    playback: Playback,
    readonly next: Next,
  ) {
    const runs: Run[] = Array(plans.length)
    for (let index = plans.length - 1; index >= 0; index--) {
      runs[index] = plans[index].build(playback, runs[index + 1] ?? next)
    }
    this.#runs = runs
  }

  outline(): string {
    return `sequence(${this.#runs.map((run) => run.outline())})`
  }

  begin(): void {
    const first = this.#runs[0] ?? this.next
    first.begin()
  }

  isUnderWay(position: Position, start: number): boolean {
    let stepStart = start
    let isUnderWay = false
    for (let index = 0; index < this.plans.length; index++) {
      isUnderWay = position.oneOf(isUnderWay, this.#runs[index].isUnderWay(position, stepStart))
      stepStart = endOf(this.plans[index], stepStart)
    }
    return isUnderWay
  }
}
