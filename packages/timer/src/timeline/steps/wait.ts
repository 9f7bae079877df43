import { checkTime } from '../../limits.js'
import { type Next, Plan, type Run } from '../plan.js'
import type { Playback } from '../playback.js'
import type { Step } from '../step.js'

/** Does nothing for `ms`. */
export function wait(ms: number): Step {
  return new Wait(checkTime('ms', ms))
}

class Wait extends Plan {
  build(playback: Playback, next: Next): Run {
    const end = playback.agenda.add({ play: () => next.begin() })
    return {
      outline: () => `wait(${this.duration})`,
      begin: () => playback.cue(end, this.duration),
      isUnderWay: (position, start) => position.isDue(end, start, this.duration),
    }
  }
}
