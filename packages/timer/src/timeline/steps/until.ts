import { checkFunction } from '@retro/core'
import type { Cue } from '../agenda.js'
import { type Next, Plan, type Run } from '../plan.js'
import type { Playback } from '../playback.js'
import type { Step } from '../step.js'

/** Waits until `condition` holds. It is asked when reached, at the start of each update, and after each call. */
export function until(condition: () => unknown): Step {
  return new Until(checkFunction('condition', condition))
}

class Until extends Plan {
  constructor(readonly condition: () => unknown) {
    super(0, 0)
  }

  build(playback: Playback, next: Next): Run {
    const { agenda } = playback
    const { condition } = this
    const pass = agenda.add({ play: () => next.begin() })
    // Held before the condition is asked, so that it is asked again if that throws.
    const ask: Cue = agenda.add(
      { play: () => (playback.isSkipping ? next.begin() : agenda.hold(ask)) },
      passIfMet,
    )
    function passIfMet(): void {
      // The condition may itself have moved the timeline on.
      if (playback.isSkipping || !condition() || !ask.isHeld) return
      agenda.cancel(ask)
      playback.cue(pass)
    }
    return {
      outline: () => 'until',
      begin: () => playback.cue(ask),
      isUnderWay: (position) =>
        position.oneOf(position.isHeld(ask) || position.isDue(ask, Infinity), position.isDue(pass, Infinity)),
    }
  }
}
