import { SUBPIXELS, TICK_MS } from '@retro/rules'
import { type Easing, easeOutCubic, type Step, Timeline } from '@retro/timer'
import type { DrawContext } from './draw-context.js'

/** The player's settings. Whatever moves or flashes for show does so through this file, which heeds them. */
export type Comfort = Pick<DrawContext, 'reducedMotion' | 'reducedFlashing'>

export const toPixel = (subpixels: number): number => Math.floor(subpixels / SUBPIXELS)

export function toPixels({ x, y }: { x: number; y: number }): [x: number, y: number] {
  return [toPixel(x), toPixel(y)]
}

/** How far `age` is through so many ticks, from 0 to 1. */
export function through(age: number, ticks: number): number {
  return Math.max(0, Math.min(1, age / ticks))
}

/** How far something has arrived, from 0 to 1. With reduced motion it is there from its first tick. */
export function arrival(
  { reducedMotion }: Comfort,
  age: number,
  ticks: number,
  ease: Easing = easeOutCubic,
): number {
  return reducedMotion ? Number(age >= 0) : ease(through(age, ticks))
}

/** Swings between -1 and 1, once in `period` ticks. */
export function sway({ reducedMotion }: Comfort, tick: number, period: number): number {
  return reducedMotion ? 0 : Math.sin((tick / period) * Math.PI * 2)
}

/** A brightness that swings between 0 and 1, or stays halfway. */
export function pulse({ reducedFlashing }: Comfort, tick: number, period: number): number {
  return reducedFlashing ? 0.5 : 0.5 + Math.sin((tick / period) * Math.PI * 2) / 2
}

/** The frame of a loop, which rests on its first if `isStill`. */
export function looped<T>(frames: readonly T[], tick: number, ticksEach: number, isStill = false): T {
  return frames[isStill ? 0 : Math.floor(Math.max(0, tick) / ticksEach) % frames.length]
}

/** The frame of something that plays once, while it plays. */
export function played<T>(frames: readonly T[], age: number, ticksEach: number): T | undefined {
  return frames[Math.floor(age / ticksEach)]
}

/** Makes a timeline into a function of its age, so that drawing from it keeps no state. */
export function scripted<Pose extends object>(
  pose: Pose,
  steps: (pose: Pose) => Step[],
): (age: number) => Readonly<Pose> {
  const timeline = new Timeline({ steps: steps(pose) })
  return (age) => {
    timeline.seek(Math.max(0, age) * TICK_MS)
    return pose
  }
}
