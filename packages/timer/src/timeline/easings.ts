// Math.pow and Math.sin may differ in the last digit from one engine to the next, so none of these uses them.
import { checkInteger, cos, pow, sin } from '@retro/core'

/** Maps a tween's share of its time, from 0 to 1, to its share of the way. */
export type Easing = (t: number) => number

/** Makes the `Back` easings go a tenth of the way too far. */
const OVERSHOOT = 1.70158

const inAndOut = (easeIn: Easing, t: number): number =>
  t < 0.5 ? easeIn(t * 2) / 2 : 1 - easeIn(2 - t * 2) / 2

/** Constant speed. */
export const linear: Easing = (t) => t

/** Starts slowly, as t². */
export const easeInQuad: Easing = (t) => t * t
/** Ends slowly, as t². */
export const easeOutQuad: Easing = (t) => 1 - easeInQuad(1 - t)
/** Starts and ends slowly, as t². */
export const easeInOutQuad: Easing = (t) => inAndOut(easeInQuad, t)

/** Starts slowly, as t³. */
export const easeInCubic: Easing = (t) => t * t * t
/** Ends slowly, as t³. */
export const easeOutCubic: Easing = (t) => 1 - easeInCubic(1 - t)
/** Starts and ends slowly, as t³. */
export const easeInOutCubic: Easing = (t) => inAndOut(easeInCubic, t)

/** Starts slowly, as t⁴. */
export const easeInQuart: Easing = (t) => t * t * t * t
/** Ends slowly, as t⁴. */
export const easeOutQuart: Easing = (t) => 1 - easeInQuart(1 - t)
/** Starts and ends slowly, as t⁴. */
export const easeInOutQuart: Easing = (t) => inAndOut(easeInQuart, t)

/** Starts slowly, as t⁵. */
export const easeInQuint: Easing = (t) => t * t * t * t * t
/** Ends slowly, as t⁵. */
export const easeOutQuint: Easing = (t) => 1 - easeInQuint(1 - t)
/** Starts and ends slowly, as t⁵. */
export const easeInOutQuint: Easing = (t) => inAndOut(easeInQuint, t)

/** Starts slowly, as a wave does. */
export const easeInSine: Easing = (t) => 1 - sin(((1 - t) * Math.PI) / 2)
/** Ends slowly, as a wave does. */
export const easeOutSine: Easing = (t) => 1 - easeInSine(1 - t)
/** Starts and ends slowly, as a wave does. */
export const easeInOutSine: Easing = (t) => inAndOut(easeInSine, t)

const doubling = (t: number): number => (t === 0 ? 0 : pow(2, 10 * t - 10))

/** Starts slowly, with a speed that doubles in each tenth of the time. */
export const easeInExpo: Easing = (t) => doubling(t)
/** Ends slowly, with a speed that halves in each tenth of the time. */
export const easeOutExpo: Easing = (t) => 1 - easeInExpo(1 - t)
/** Starts as `easeInExpo` does, and ends as `easeOutExpo` does. */
export const easeInOutExpo: Easing = (t) => inAndOut(easeInExpo, t)

/** Starts slowly, along a quarter of a circle. */
export const easeInCirc: Easing = (t) => 1 - Math.sqrt(1 - t * t)
/** Ends slowly, along a quarter of a circle. */
export const easeOutCirc: Easing = (t) => 1 - easeInCirc(1 - t)
/** Starts and ends slowly, along a quarter of a circle. */
export const easeInOutCirc: Easing = (t) => inAndOut(easeInCirc, t)

/** A growing wave that is at its top when it ends. `period` is a share of the time. Adding 0 turns -0 into 0. */
const elasticIn = (t: number, period: number): number =>
  doubling(t) * cos((2 * Math.PI * (1 - t)) / period) + 0

/** Swings wider and wider before it leaves. */
export const easeInElastic: Easing = (t) => elasticIn(t, 0.3)
/** Shoots past the end, and swings round it. */
export const easeOutElastic: Easing = (t) => 1 - easeInElastic(1 - t)
const slowElasticIn: Easing = (t) => elasticIn(t, 0.45)
/** Swings round the start, and round the end. */
export const easeInOutElastic: Easing = (t) => inAndOut(slowElasticIn, t)

const backIn = (t: number, overshoot: number): number => t * t * t - overshoot * t * t * (1 - t)

/** Draws back before it sets off. */
export const easeInBack: Easing = (t) => backIn(t, OVERSHOOT)
/** Goes past the end, and returns. */
export const easeOutBack: Easing = (t) => 1 - easeInBack(1 - t)
// Each half covers half the way, so it needs a stronger curve to go a tenth too far.
const strongBackIn: Easing = (t) => backIn(t, OVERSHOOT * 1.525)
/** Draws back, and then goes past the end. */
export const easeInOutBack: Easing = (t) => inAndOut(strongBackIn, t)

/** Falls onto the end like a ball, and bounces three times. */
export const easeOutBounce: Easing = (t) => {
  // In these units the fall takes 1, and each bounce half as long as the one before: 1, 1/2 and 1/4.
  const time = t * 2.75
  if (time < 1) return time * time
  if (time < 2) return 1 + (time - 1) * (time - 2)
  if (time < 2.5) return 1 + (time - 2) * (time - 2.5)
  return 1 + (time - 2.5) * (time - 2.75)
}
/** Bounces on the start before it leaves. */
export const easeInBounce: Easing = (t) => 1 - easeOutBounce(1 - t)
/** Bounces on the start, and on the end. */
export const easeInOutBounce: Easing = (t) => inAndOut(easeInBounce, t)

/** Moves in `count` equal jumps, each at the end of its share of the time, as in CSS. */
export function steps(count: number): Easing {
  checkInteger('count', count, 1)
  // Without the nudge, 0.29 × 100 would be 28.999999999999996, and the jump would come a frame late.
  return (t) => Math.floor(t * count + 1e-12) / count
}
