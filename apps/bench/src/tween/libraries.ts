import {
  animate,
  easeInCubic,
  easeOutQuad,
  linear,
  repeat,
  type Step,
  TimeGroup,
  Timeline,
  together,
  tween,
} from '@retro/timer'
import { Easing, Group, Tween } from '@tweenjs/tween.js'
import { gsap } from 'gsap'

export type Sprite = Record<string, number>

/** Each easing in each library, and as a formula. */
export const EASINGS = [
  {
    ours: easeOutQuad,
    tweenJs: Easing.Quadratic.Out,
    gsap: 'power1.out',
    formula: (t: number) => t * (2 - t),
  },
  { ours: easeInCubic, tweenJs: Easing.Cubic.In, gsap: 'power2.in', formula: (t: number) => t ** 3 },
  { ours: linear, tweenJs: Easing.Linear.None, gsap: 'none', formula: (t: number) => t },
]

export interface Move {
  sprite: Sprite
  to: Sprite
  /** In ms, one way. */
  duration: number
  easing: (typeof EASINGS)[number]
  /** Whether it goes there and back for ever. */
  yoyo: boolean
}

/** Starts the moves, and returns the function that lets some ms pass. */
export type Library = (moves: Move[]) => (dt: number) => void

function stepOf({ sprite, to, duration, easing, yoyo }: Move): Step {
  const step = tween(sprite, to, { duration, ease: easing.ours, yoyo })
  return yoyo ? repeat(Infinity, step) : step
}

export const oneTimeline: Library = (moves) => {
  const timeline = new Timeline({ steps: [together(...moves.map(stepOf))] })
  return (dt) => timeline.update(dt)
}

export const timelineEach: Library = (moves) => {
  const group = new TimeGroup()
  for (const { sprite, to, duration, easing, yoyo } of moves) {
    group.add(animate(sprite, to, { duration, ease: easing.ours, yoyo, times: yoyo ? Infinity : 1 }))
  }
  return (dt) => group.update(dt)
}

export const tweenJs: Library = (moves) => {
  const group = new Group()
  for (const { sprite, to, duration, easing, yoyo } of moves) {
    const each = new Tween(sprite).to(to, duration).easing(easing.tweenJs)
    group.add((yoyo ? each.repeat(Infinity).yoyo(true) : each).start(0))
  }
  let now = 0
  return (dt) => {
    now += dt
    group.update(now)
  }
}

/** Its quickest way, in every shape: bare tweens in one timeline. */
export const greenSock: Library = (moves) => {
  const timeline = gsap.timeline({ paused: true })
  for (const { sprite, to, duration, easing, yoyo } of moves) {
    timeline.to(
      sprite,
      { ...to, duration: duration / 1000, ease: easing.gsap, yoyo, repeat: yoyo ? -1 : 0 },
      0,
    )
  }
  let now = 0
  return (dt) => {
    now += dt
    timeline.totalTime(now / 1000)
  }
}

export function stopGreenSock(): void {
  gsap.globalTimeline.clear()
  gsap.ticker.sleep()
}
