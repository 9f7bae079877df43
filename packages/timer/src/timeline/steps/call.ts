import { checkFunction } from '@retro/core'
import { refuseGenerator } from '../../refuse-generator.js'
import { type Next, Plan, type Run } from '../plan.js'
import type { Playback } from '../playback.js'
import type { Step } from '../step.js'

/** Runs `action`, and takes no time. */
export function call(action: () => void): Step {
  refuseGenerator('action', checkFunction('action', action))
  return new Call(action)
}

class Call extends Plan {
  constructor(readonly action: () => void) {
    super(0)
  }

  build(playback: Playback, next: Next): Run {
    const play = (): void => {
      next.begin()
      // The action may be what an until is waiting for.
      playback.agenda.releaseUntils(playback.now)
    }
    const cue = playback.agenda.add({ play }, this.action)
    return {
      outline: () => 'call',
      begin: () => playback.cue(cue),
      isUnderWay: (position, start) => position.isDue(cue, start),
    }
  }
}
