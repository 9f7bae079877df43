import { Scheduler } from '@retro/timer'
import type { Contender } from '../measure.js'
import { phaserClock } from './phaser-clock.js'

/** 64 Hz. It is exact in binary, so Phaser's plain sums do not drift and the firing counts can be equal. */
export const FRAME_MS = 15.625

/** The same work for each library. Each returns how many timers fired. */
export interface Workload {
  frames: number
  ours: Contender<number>
  peer: Contender<number>
}

/** From 50 to 175 frames, so that 1% fall due each frame. Eighths of a ms are exact in both libraries. */
function delays(count: number): number[] {
  let state = 1
  return Array.from({ length: count }, () => {
    state = (state * 48_271) % 2_147_483_647
    return 50 * FRAME_MS + (state % (125 * FRAME_MS * 8)) / 8
  })
}

interface Library {
  every(interval: number, callback: () => void): void
  after(delay: number, callback: () => void): void
  frame(): void
}

function retro(): Library {
  const scheduler = new Scheduler()
  return {
    every: (interval, callback) => scheduler.every(interval, callback),
    after: (delay, callback) => scheduler.after(delay, callback),
    frame: () => scheduler.update(FRAME_MS),
  }
}

function phaser(): Library {
  const clock = phaserClock()
  return {
    every: (delay, callback) => clock.addEvent({ delay, loop: true, callback }),
    after: (delay, callback) => clock.delayedCall(delay, callback),
    frame() {
      clock.preUpdate()
      clock.update(0, FRAME_MS)
    },
  }
}

/** At first nothing fires, which would flatter Retro. */
const UNTIMED_FRAMES = 175

type AddTimer = (library: Library, delay: number, counter: { fired: number }) => void

function workload(timers: number, frames: number, add: AddTimer): Workload {
  // Each clock lives through all the rounds, as in a game. Collecting the last one of a kind would make V8
  // drop its compiled code, and the rounds would time the compiler.
  function contender(library: Library): Contender<number> {
    const counter = { fired: 0 }
    for (const delay of delays(timers)) add(library, delay, counter)
    for (let frame = 0; frame < UNTIMED_FRAMES; frame++) library.frame()
    return () => () => {
      counter.fired = 0
      for (let frame = 0; frame < frames; frame++) library.frame()
      return counter.fired
    }
  }
  return { frames, ours: contender(retro()), peer: contender(phaser()) }
}

export function repeating(timers: number, frames: number): Workload {
  return workload(timers, frames, (library, delay, counter) => {
    library.every(delay, () => {
      counter.fired++
    })
  })
}

export function oneShots(timers: number, frames: number): Workload {
  return workload(timers, frames, (library, delay, counter) => {
    // Phaser starts a replacement at the frame's end and Retro at the due time; whole frames make those one.
    const wholeFrames = Math.round(delay / FRAME_MS) * FRAME_MS
    library.after(wholeFrames, function replace() {
      counter.fired++
      library.after(wholeFrames, replace)
    })
  })
}
