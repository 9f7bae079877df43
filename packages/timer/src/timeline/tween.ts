import { checkBoolean, checkFinite, checkFunction, checkObject, toMicros } from '@retro/core'
import { checkTime } from '../limits.js'
import { type Easing, linear } from './easings.js'
import { type Goal, Motion, type Property } from './motion.js'
import { Plan } from './plan.js'
import { ASLEEP } from './playback.js'
import type { Step } from './step.js'

/** Options of {@link tween}. */
export interface TweenOptions {
  /** In ms, one way. */
  duration: number
  /** Default: `linear`. */
  ease?: Easing
  /** Whether it then goes back the way it came, which takes as long again. Default: false. */
  yoyo?: boolean
}

/** An object whose `Key` is a number, or a list of numbers. */
type Numeric<Key extends PropertyKey> =
  Record<Key, number> | ([Key] extends [number] ? ArrayLike<number> : never)

/** Moves numeric properties of `target` to the values in `to`, from wherever they are when the step begins. */
export function tween<Target extends Numeric<Key>, Key extends keyof Target>(
  target: Target,
  to: Record<Key, number>,
  options: TweenOptions,
): Step {
  const { duration, ease = linear, yoyo = false } = checkObject('options', options)
  checkFunction('ease', ease)
  const length = checkTime('duration', duration) * (checkBoolean('yoyo', yoyo) ? 2 : 1)
  const goals = Object.entries<number>(checkObject('to', to)).map(([key, value]): Goal => {
    checkFinite(`target.${key}`, (target as Goal[0])?.[key])
    return [target as Goal[0], key, checkFinite(`to.${key}`, value), ease, yoyo, length * 1000]
  })
  return new Tween(goals, length)
}

/** A tween, or a repeat of one, which is a single long motion with no event between its rounds. */
export class Tween extends Plan {
  constructor(
    readonly goals: Goal[],
    duration: number,
  ) {
    super(duration, (playback, next) => {
      const motions = goals.map((goal) => {
        const [target, key] = goal
        playback.properties ??= new Map()
        const byTarget = playback.properties.get(key) ?? new Map<object, Property>()
        const property = byTarget.get(target) ?? {}
        playback.properties.set(key, byTarget.set(target, property))
        const motion = new Motion(goal, property)
        playback.motions.push(motion)
        return motion
      })
      const end = playback.event(() => {
        for (const motion of motions) motion.write(Infinity)
        next()
      })
      const begin = playback.event(() => {
        const now = playback.value
        // An endless one ends only by a skip.
        playback.schedule(end, duration < Infinity ? now + duration : playback.skipping ? now : ASLEEP)
        for (const motion of motions) {
          motion.begin(toMicros(now), toMicros(playback.dues[end]))
          playback.list(motion)
        }
      })
      return () => playback.schedule(begin)
    })
  }
}
