import { checkFunction } from '@retro/core'
import { refuseGenerator } from '../../refuse-generator.js'
import type { Cue, Player } from '../agenda.js'
import { type Next, Plan, type Run } from '../plan.js'
import type { Playback } from '../playback.js'
import type { Position } from '../position.js'
import type { Step } from '../step.js'

/** Runs `action`, and takes no time. */
export function call(action: () => void): Step {
  refuseGenerator('action', checkFunction('action', action))
  return new Plan((playback, next) => new CallRun(action, playback, next), 0)
}

class CallRun implements Run, Player {
  readonly #cue: Cue

  constructor(
    action: () => void,
    readonly playback: Playback,
    readonly next: Next,
  ) {
    this.#cue = playback.agenda.add(this, action)
  }

  outline(): string {
    return 'call'
  }

  begin(): void {
    this.playback.cue(this.#cue)
  }

  play(): void {
    this.next.begin()
    // The action may be what an until is waiting for.
    this.playback.agenda.releaseUntils(this.playback.now)
  }

  isUnderWay(position: Position, start: number): boolean {
    return position.isDue(this.#cue, start)
  }
}
