import { checkTime } from '../../limits.js'
import type { Cue, Player } from '../agenda.js'
import { type Next, Plan, type Run } from '../plan.js'
import type { Playback } from '../playback.js'
import type { Position } from '../position.js'
import type { Step } from '../step.js'

/** Does nothing for `ms`. */
export function wait(ms: number): Step {
  return new Plan((playback, next) => new WaitRun(ms, playback, next), checkTime('ms', ms))
}

class WaitRun implements Run, Player {
  readonly #end: Cue

  constructor(
    readonly duration: number,
    readonly playback: Playback,
    readonly next: Next,
  ) {
    this.#end = playback.agenda.add(this)
  }

  outline(): string {
    return `wait(${this.duration})`
  }

  begin(): void {
    this.playback.cue(this.#end, this.duration)
  }

  play(): void {
    this.next.begin()
  }

  isUnderWay(position: Position, start: number): boolean {
    return position.isDue(this.#end, start, this.duration)
  }
}
