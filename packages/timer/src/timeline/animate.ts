import { checkTime } from '../limits.js'
import type { Aim } from './aims.js'
import { type Build, Plan } from './plan.js'
import { repeat } from './steps/repeat.js'
import { sequence } from './steps/sequence.js'
import { checkOptionNames, type Numeric, TWEEN_OPTIONS, type TweenOptions, tween } from './steps/tween.js'
import { wait } from './steps/wait.js'
import { Timeline } from './timeline.js'

/** Options of {@link animate}. */
export interface AnimateOptions extends TweenOptions {
  /** The ms before it begins. It passes once, whatever `times` is. Default: 0. */
  delay?: number
  /** How many times it plays, or `Infinity`. Default: 1. */
  times?: number
  /** Runs at its end, unless it has lost every property by then. */
  onDone?: () => void
}

const ANIMATE_OPTIONS = /* @__PURE__ */ TWEEN_OPTIONS.concat('delay', 'times', 'onDone')

/**
 * V8 drops the code that it compiled for plans when it collects the last one, and the next `animate`s take three times as long.
 * This one's numbers are not whole, so that it has the shape that suits any other.
 */
// biome-ignore lint/correctness/noUnusedVariables: it only has to stay alive
let keptBlank: Plan | undefined

/**
 * A `Timeline` of one tween, for a `TimeGroup`. With no `delay`, it takes its properties over from other tweens at
 * once. If newer tweens take them all in turn, it ends without `onDone`.
 */
export function animate<Target extends Numeric<Key>, Key extends keyof Target>(
  target: Target,
  to: Record<Key, number | Aim>,
  options: AnimateOptions,
): Timeline {
  const { duration, ease, yoyo, delay = 0, times = 1, onDone } = checkOptionNames(options, ANIMATE_OPTIONS)
  keptBlank ??= asAnimation(repeat(Infinity, tween({}, {}, { duration: 0.5 })) as Plan)
  const once = tween(target, to, { duration, ease, yoyo })
  const rounds = times === 1 ? once : repeat(times, once)
  const all = checkTime('delay', delay) > 0 ? sequence(wait(delay), rounds) : rounds
  return new Timeline({ steps: [asAnimation(all as Plan)], onDone })
}

/** Plays as its step does, and marks the timeline as an `animate`. */
function asAnimation(plan: Plan): Plan {
  const build: Build = (playback, next) => {
    playback.isAnimation = true
    return plan.build(playback, next)
  }
  return new Plan(build, plan.duration)
}
