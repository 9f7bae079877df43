import { hashText } from '@retro/core'
import type { Callback, Cue, Player } from './agenda.js'
import type { Next, Plan, Run } from './plan.js'
import type { Playback } from './playback.js'
import type { Position } from './position.js'
import type { Step } from './step.js'
import { endOf } from './steps/sequence.js'

const nothing = (): void => {}

/** What follows the last step. */
class Ending implements Next, Player {
  readonly cue: Cue

  constructor(
    readonly playback: Playback,
    onDone: Callback,
  ) {
    // Playing stops at a cue that has a callback, so this one always has one.
    this.cue = playback.agenda.add(this, onDone)
  }

  begin(): void {
    this.playback.cue(this.cue)
  }

  play(): void {
    this.playback.hasEnded = true
  }
}

/** All of a timeline's steps, built into its playback. It lets its plan go, as thousands of `animate`s may be playing. */
export class Script implements Step {
  readonly duration: number
  readonly seekable: number
  readonly #ending: Ending
  readonly #run: Run
  #outline: number | undefined

  constructor(plan: Plan, playback: Playback, onDone: Callback = nothing) {
    this.duration = plan.duration
    this.seekable = plan.seekable
    this.#ending = new Ending(playback, onDone)
    this.#run = plan.build(playback, this.#ending)
    playback.endBuilding()
  }

  /** A hash of the steps, for a snapshot. */
  get outline(): number {
    this.#outline ??= hashText(this.#run.outline())
    return this.#outline
  }

  begin(): void {
    this.#run.begin()
  }

  /** Whether the steps are over in a saved position. Throws if no play could have left them so. */
  hasEndedAt(position: Position): boolean {
    const isEnding = position.isDue(this.#ending.cue, endOf(this, 0))
    const hasEnded = !position.oneOf(this.#run.isUnderWay(position, 0), isEnding)
    if (hasEnded) position.checkEnded(this.duration, this.seekable < Infinity)
    return hasEnded
  }
}
