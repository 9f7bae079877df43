import { fail, readList } from '@retro/core'
import { checkTime } from '../limits.js'
import type { Playback } from './playback.js'
import type { Step } from './step.js'

/**
 * Adds a step's events to a playback, and returns the function that begins the step. `next` begins what follows.
 * So steps are built from the last to the first.
 */
export type Build = (playback: Playback, next: () => void) => () => void

/** The inside of a `Step`. */
export class Plan implements Step {
  constructor(
    readonly duration: number,
    readonly build: Build,
    readonly seekable = Infinity,
  ) {
    if (duration < Infinity) checkTime('duration', duration)
  }
}

export const readSteps = (steps: readonly Step[]): Plan[] =>
  readList('steps', steps, (name, step) => (step instanceof Plan ? step : fail(name, 'a step', step)))

export function inTurn(steps: readonly Step[]): Plan {
  const plans = readSteps(steps)
  let duration = 0
  let seekable = Infinity
  for (const plan of plans) {
    seekable = Math.min(seekable, duration + plan.seekable)
    duration += plan.duration
  }
  const build: Build = (playback, next) =>
    plans.reduceRight((after, plan) => plan.build(playback, after), next)
  return new Plan(duration, build, seekable)
}
