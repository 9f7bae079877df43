import { checkFunction } from '@retro/core'
import type { Cue, Player } from '../agenda.js'
import { type Next, Plan, type Run } from '../plan.js'
import type { Playback } from '../playback.js'
import type { Position } from '../position.js'
import type { Step } from '../step.js'

/** Waits until `condition` holds. It is asked when reached, at the start of each update, and after each call. */
export function until(condition: () => unknown): Step {
  checkFunction('condition', condition)
  return new Plan((playback, next) => new UntilRun(condition, playback, next), 0, 0)
}

class UntilRun implements Run, Player {
  readonly #pass: Cue
  readonly #ask: Cue

  constructor(
    condition: () => unknown,
    readonly playback: Playback,
    readonly next: Next,
  ) {
    this.#pass = playback.agenda.add(this)
    this.#ask = playback.agenda.add(this, () => this.#passIf(condition))
  }

  outline(): string {
    return 'until'
  }

  begin(): void {
    this.playback.cue(this.#ask)
  }

  play(cue: Cue): void {
    if (cue === this.#pass || this.playback.isSkipping) this.next.begin()
    // Held before the condition is asked, so that it is asked again if that throws.
    else this.playback.agenda.hold(this.#ask)
  }

  isUnderWay(position: Position): boolean {
    const isAsking = position.isHeld(this.#ask) || position.isDue(this.#ask, Infinity)
    return position.oneOf(isAsking, position.isDue(this.#pass, Infinity))
  }

  #passIf(condition: () => unknown): void {
    const { playback } = this
    // The condition may itself have moved the timeline on.
    if (playback.isSkipping || !condition() || !this.#ask.isHeld) return
    playback.agenda.cancel(this.#ask)
    playback.cue(this.#pass)
  }
}
