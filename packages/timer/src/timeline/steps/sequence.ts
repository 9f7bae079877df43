import { type Next, Plan, type Run, readSteps } from '../plan.js'
import type { Playback } from '../playback.js'
import type { Step } from '../step.js'
import { wait } from './wait.js'

/** Runs the steps one after another. */
export function sequence(...steps: Step[]): Step {
  return steps.length === 0 ? wait(0) : inTurn(readSteps(steps))
}

export function inTurn(plans: Plan[]): Plan {
  return plans.length === 1 ? plans[0] : new Sequence(plans)
}

/** When a step that begins at `start` ends, or `Infinity` if that depends on an `until`. */
export const endOf = ({ duration, seekable }: Step, start: number): number =>
  seekable === Infinity ? start + duration : Infinity

class Sequence extends Plan {
  constructor(readonly plans: Plan[]) {
    let duration = 0
    let seekable = Infinity
    for (const plan of plans) {
      seekable = Math.min(seekable, duration + plan.seekable)
      duration += plan.duration
    }
    super(duration, seekable)
  }

  build(playback: Playback, next: Next): Run {
    const runs: Run[] = Array(this.plans.length)
    let first = next
    for (let index = runs.length - 1; index >= 0; index--) {
      runs[index] = this.plans[index].build(playback, first)
      first = runs[index]
    }
    return {
      outline: () => `sequence(${runs.map((run) => run.outline())})`,
      begin: () => first.begin(),
      isUnderWay: (position, start) => {
        let stepStart = start
        let isUnderWay = false
        for (const [index, run] of runs.entries()) {
          isUnderWay = position.oneOf(isUnderWay, run.isUnderWay(position, stepStart))
          stepStart = endOf(this.plans[index], stepStart)
        }
        return isUnderWay
      },
    }
  }
}
