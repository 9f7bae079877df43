import { easeOutQuad, repeat, type Step, TimeGroup, Timeline, together, tween } from '@retro/timer'
import { Easing, Group, Tween } from '@tweenjs/tween.js'
import { gsap } from 'gsap'

export interface Sprite {
  x: number
  y: number
}

export interface Move {
  sprite: Sprite
  to: Sprite
  /** In ms, one way. */
  duration: number
  /** Whether it goes there and back for ever. */
  yoyo: boolean
}

/** Starts the moves, and returns the function that lets some ms pass. */
export type Library = (moves: Move[]) => (dt: number) => void

function stepOf({ sprite, to, duration, yoyo }: Move): Step {
  const step = tween(sprite, to, { duration, ease: easeOutQuad, yoyo })
  return yoyo ? repeat(Infinity, step) : step
}

export const oneTimeline: Library = (moves) => {
  const timeline = new Timeline({ steps: [together(...moves.map(stepOf))] })
  return (dt) => timeline.update(dt)
}

export const timelineEach: Library = (moves) => {
  const group = new TimeGroup()
  for (const move of moves) group.add(new Timeline({ steps: [stepOf(move)] }))
  return (dt) => group.update(dt)
}

export const tweenJs: Library = (moves) => {
  const group = new Group()
  for (const { sprite, to, duration, yoyo } of moves) {
    const each = new Tween(sprite).to(to, duration).easing(Easing.Quadratic.Out)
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
  for (const { sprite, to, duration, yoyo } of moves) {
    timeline.to(
      sprite,
      { ...to, duration: duration / 1000, ease: 'power1.out', yoyo, repeat: yoyo ? -1 : 0 },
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
