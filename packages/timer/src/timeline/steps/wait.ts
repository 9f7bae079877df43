import { checkTime } from '../../limits.js'
import { Plan, type Run } from '../plan.js'
import type { Playback } from '../playback.js'
import type { Step } from '../step.js'

/** Does nothing for `ms`. */
export function wait(ms: number): Step {
  return new Wait(checkTime('ms', ms))
}

class Wait extends Plan {
  outline(): string {
    return `wait(${this.duration})`
  }

  build(playback: Playback, next: () => void): Run {
    const end = playback.agenda.add(next)
    return {
      begin: () => playback.cue(end, this.duration),
      isUnderWay: (position, start) => position.isDue(end, start, this.duration),
    }
  }
}
