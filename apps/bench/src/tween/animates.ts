import assert from 'node:assert/strict'
import { animate, TimeGroup } from '@retro/timer'
import { gsap } from 'gsap'
import { type Contender, race } from '../measure.js'
import { report } from '../report.js'
import { stopGreenSock } from './libraries.js'

const SPRITES = 1000
const FRAMES = 50
const FRAME_MS = 20
const STARTS_A_FRAME = 200
const DURATION_MS = 500

interface Sprite {
  x: number
  y: number
}

interface Animator {
  start(sprite: Sprite, to: Sprite): void
  update(dt: number): void
}

function retro(): Animator {
  const group = new TimeGroup()
  return {
    start: (sprite, to) => group.add(animate(sprite, to, { duration: DURATION_MS })),
    update: (dt) => group.update(dt),
  }
}

function greenSock(): Animator {
  gsap.ticker.remove(gsap.updateRoot)
  let now = gsap.globalTimeline.time() * 1000
  return {
    start: (sprite, to) =>
      gsap.to(sprite, { ...to, duration: DURATION_MS / 1000, ease: 'none', overwrite: true }),
    update(dt) {
      now += dt
      gsap.updateRoot(now / 1000)
    },
  }
}

/** A second in which each sprite is sent somewhere new ten times, always while it is on its way. */
function redirect(animator: Animator): Contender<Sprite[]> {
  const sprites = Array.from({ length: SPRITES }, () => ({ x: 0.5, y: 0.5 }))
  let started = 0
  return () => () => {
    for (let frame = 0; frame < FRAMES; frame++) {
      for (let count = 0; count < STARTS_A_FRAME; count++, started++) {
        animator.start(sprites[started % SPRITES], { x: started % 797, y: started % 599 })
      }
      animator.update(FRAME_MS)
    }
    return sprites
  }
}

async function raceTakeovers(): Promise<void> {
  const { oursMs, peerMs, ratio } = await race({
    ours: redirect(retro()),
    peer: redirect(greenSock()),
    rounds: 5,
    check: (ours, peer) => assert(ours.every(({ x }, index) => Math.abs(x - peer[index].x) < 0.01)),
  })
  stopGreenSock()
  report({
    work: 'a second of 10,000 animates that take over from others',
    measured: `${oursMs.toFixed(1)} ms, GSAP with overwrite ${peerMs.toFixed(0)} ms, ${ratio.toFixed(1)} times as fast`,
    target: '5 times',
    met: ratio >= 5,
  })
}

function forgetMillion(): void {
  const group = new TimeGroup()
  const heapAfter = (animates: number): number => {
    for (let count = 1; count <= animates; count++) {
      group.add(animate({ x: 0, y: 0 }, { x: 1, y: 1 }, { duration: 50 }))
      if (count % 100 === 0) group.update(FRAME_MS)
    }
    group.update(50)
    globalThis.gc?.()
    return process.memoryUsage().heapUsed
  }
  const before = heapAfter(100_000)
  const grown = heapAfter(1_000_000) - before
  report({
    work: 'a million short animates on short-lived targets',
    measured: `the heap grew by ${Math.round(grown / 1000)} kB, with ${group.size} left in the group`,
    target: 'under 1 byte each',
    met: grown < 1_000_000 && group.size === 0,
  })
}

export async function run(): Promise<void> {
  await raceTakeovers()
  forgetMillion()
}
