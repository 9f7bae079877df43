import { checkArray, fail } from '@retro/core'
import { checkTime } from '../limits.js'
import type { Playback } from './playback.js'
import type { Position } from './position.js'
import type { Step } from './step.js'

/** What follows a step: another step, or the end of the group that holds it. */
export interface Next {
  /** Begins it, now. It only schedules, so that steps which begin together go in their written order. */
  begin(): void
}

/** A step in one timeline. Each is a class, as closures take a third more memory, and slow 10,000 `animate`s by a fifth. */
export interface Run extends Next {
  /** Its kind, lengths and properties, to tell a snapshot of other steps. Stored snapshots hold a hash of it. */
  outline(): string
  /**
   * Whether the step is under way in a saved position. Throws if no play could have left it so.
   * `start` is the ms at which it would have begun, or `Infinity` if that depends on more than the steps.
   */
  isUnderWay(position: Position, start: number): boolean
}

/**
 * Adds a step's cues, counters and motions to a playback. The run begins `next` when it ends, so steps are built from
 * the last to the first. Stored snapshots list those parts in the order in which they are added.
 */
export type Build = (playback: Playback, next: Next) => Run

/** The inside of a `Step`: what to do, with no progress. */
export class Plan implements Step {
  constructor(
    readonly build: Build,
    readonly duration: number,
    readonly seekable = Infinity,
  ) {
    if (duration < Infinity) checkTime('duration', duration)
  }
}

export function readSteps(steps: readonly Step[]): Plan[] {
  const wrong = checkArray('steps', steps).findIndex((step) => !(step instanceof Plan))
  return wrong < 0 ? (steps.slice() as Plan[]) : fail(`steps[${wrong}]`, 'a step', steps[wrong])
}
