import { checkBoolean, checkFinite, checkFunction, checkObject, fail } from '@retro/core'
import { checkTime } from '../../limits.js'
import type { Aim } from '../aims.js'
import { Pace } from '../course.js'
import { type Easing, linear } from '../easings.js'
import type { Goal } from '../motion.js'
import { Plan } from '../plan.js'
import type { Target as AnyTarget } from '../property.js'
import type { Step } from '../step.js'
import { TweenRun } from './tween-run.js'

/** Options of {@link tween}. */
export interface TweenOptions {
  /** In ms, one way. */
  duration: number
  /** Default: `linear`. */
  ease?: Easing
  /**
   * Whether it then goes back the way it came, which takes as long again. If it takes over from another timeline's
   * yoyo, it comes back to where that one would have. Default: false.
   */
  yoyo?: boolean
}

export const TWEEN_OPTIONS = ['duration', 'ease', 'yoyo']

/** An object whose `Key` is a number, or a list of numbers. */
export type Numeric<Key extends PropertyKey> =
  Record<Key, number> | ([Key] extends [number] ? ArrayLike<number> : never)

/** Another library's option, such as `repeat` or `onComplete`, would otherwise silently do nothing. */
export function checkOptionNames<Options extends object>(options: Options, known: string[]): Options {
  const unknown = Object.keys(checkObject('options', options)).find((name) => !known.includes(name))
  return unknown === undefined ? options : fail('each option', `one of ${known.join(', ')}`, unknown)
}

const isAim = (value: number | Aim): value is Aim => typeof (value as Aim)?.mix === 'function'

function checkGoal(key: string, from: number, to: number | Aim): number | Aim {
  // The names are put together only for a mistake, as a game may start thousands of tweens a second.
  if (!Number.isFinite(from)) checkFinite(`target.${key}`, from)
  return Number.isFinite(to) || isAim(to) ? to : checkFinite(`to.${key}`, to)
}

/**
 * Moves numeric properties of `target` to the values in `to`, from wherever they are when the step begins. It takes
 * them over from any other tween, whose timeline plays on.
 */
export function tween<Target extends Numeric<Key>, Key extends keyof Target>(
  target: Target,
  to: Record<Key, number | Aim>,
  options: TweenOptions,
): Step {
  const { duration, ease = linear, yoyo = false } = checkOptionNames(options, TWEEN_OPTIONS)
  checkFunction('ease', ease)
  const roundMs = checkTime('duration', duration) * (checkBoolean('yoyo', yoyo) ? 2 : 1)
  const goals = Object.keys(checkObject('to', to)).map((key): Goal => {
    const value = checkGoal(key, (target as AnyTarget)?.[key], to[key as Key])
    return { target: target as AnyTarget, key, to: value }
  })
  return new Tween(goals, new Pace(ease, yoyo, roundMs))
}

/** A tween, or a repeat of one, which is a single long motion with no cue between its rounds. */
export class Tween extends Plan {
  constructor(
    readonly goals: Goal[],
    readonly pace: Pace,
    duration = pace.roundMs,
  ) {
    super((playback, next) => new TweenRun(goals, pace, duration, playback, next), duration)
  }

  repeated(times: number): Tween {
    const { ease, yoyo, roundMs, rounds } = this.pace
    return new Tween(this.goals, new Pace(ease, yoyo, roundMs, rounds * times), this.duration * times)
  }
}
