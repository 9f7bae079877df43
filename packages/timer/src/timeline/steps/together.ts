import { type Next, Plan, type Run, readSteps } from '../plan.js'
import type { Playback } from '../playback.js'
import type { Step } from '../step.js'
import { sequence } from './sequence.js'

/** Starts the steps at once, and ends with the last of them. */
export function together(...steps: Step[]): Step {
  return steps.length < 2 ? sequence(...steps) : new Together(readSteps(steps))
}

class Together extends Plan {
  constructor(readonly plans: Plan[]) {
    super(
      plans.reduce((most, { duration }) => Math.max(most, duration), 0),
      plans.reduce((least, { seekable }) => Math.min(least, seekable), Infinity),
    )
  }

  build(playback: Playback, next: Next): Run {
    const running = playback.addCounter()
    const afterOne: Next = {
      begin() {
        if (--running.count === 0) next.begin()
      },
    }
    // Built from the last, so that of steps that are due at one time, the first written goes first.
    const runs = [...this.plans].reverse().map((plan) => plan.build(playback, afterOne))
    playback.agenda.hasBranches = true
    return {
      outline: () => `together(${runs.map((run) => run.outline()).reverse()})`,
      begin() {
        running.count = runs.length
        for (const run of runs) run.begin()
      },
      isUnderWay(position, start) {
        const count = position.countOf(running, runs.length)
        const underWay = runs.filter((run) => run.isUnderWay(position, start)).length
        position.require(underWay === 0 || underWay === count)
        return underWay > 0
      },
    }
  }
}
