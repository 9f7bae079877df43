import { setTimeout as sleep } from 'node:timers/promises'
import { Scheduler } from '@retro/timer'
import { type Contender, race } from '../measure.js'
import { report } from '../report.js'
import { longestCall } from './longest-call.js'
import { FRAME_MS, oneShots, repeating, type Workload } from './workloads.js'

const nothing = (): void => {}

async function racePhaser(work: string, { frames, ours, peer }: Workload, target: number): Promise<void> {
  let firings = 0
  const { oursMs, peerMs, ratio } = await race({
    ours,
    peer,
    check(ourFirings, peerFirings) {
      firings = ourFirings
      if (firings > 0 && firings === peerFirings) return
      throw new Error(`${work}: Retro fired ${ourFirings} times and Phaser ${peerFirings}`)
    },
  })
  const perFrame = (ms: number): string => `${((ms * 1000) / frames).toFixed(2)} µs`
  report({
    work: `${work}, ${Math.round(firings / frames)} due a frame`,
    measured: `${perFrame(oursMs)} a frame, Phaser ${perFrame(peerMs)}, ${ratio.toFixed(1)} times as fast`,
    target: `${target} times`,
    met: ratio >= target,
  })
}

async function idleUpdate(): Promise<void> {
  const updates = 2_000_000
  function idle(timers: number): Contender<boolean> {
    const scheduler = new Scheduler()
    for (let index = 0; index < timers; index++) scheduler.after(1e11 + index, nothing)
    return () => () => {
      for (let update = 0; update < updates; update++) scheduler.update(FRAME_MS)
      return scheduler.size === timers
    }
  }
  const { oursMs, peerMs, ratio } = await race({
    ours: idle(10),
    peer: idle(100_000),
    check(...allPending) {
      if (allPending.includes(false)) throw new Error('A timer fired during the idle updates')
    },
  })
  const each = (ms: number): string => `${((ms * 1e6) / updates).toFixed(1)} ns`
  report({
    work: 'idle update',
    measured: `${each(oursMs)} with 10 timers, ${each(peerMs)} with 100,000, ratio ${ratio.toFixed(2)}`,
    target: 'the same, within 15%',
    met: ratio <= 1.15,
  })
}

async function liveBytes(): Promise<number> {
  if (!globalThis.gc) throw new Error('Run Node with --expose-gc')
  // Array buffers are freed some time after the collection that finds them.
  for (let round = 0; round < 3; round++) {
    globalThis.gc()
    await sleep(50)
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

async function cancelMillion(): Promise<void> {
  const timers = 1_000_000
  const held = [new Scheduler()]
  const first = held[0].after(1000, nothing)
  for (let index = 1; index < timers; index++) held[0].after(1000 + index, nothing)
  const whilePending = await liveBytes()
  for (let index = 0; index < timers; index++) held[0].cancel(first + index)
  const afterCancelling = await liveBytes()
  // The baseline comes last, so that code compiled on the way is not counted as the scheduler's.
  if (held.pop()?.size !== 0) throw new Error('Some timers were not cancelled')
  const baseline = await liveBytes()
  const left = afterCancelling - baseline
  report({
    work: 'cancelling 1,000,000 timers',
    measured: `${Math.round((whilePending - baseline) / 1e6)} MB while pending, ${Math.round(left / 1000)} kB afterwards`,
    target: 'under 100 kB',
    met: left < 100_000,
  })
}

export async function run(): Promise<void> {
  await racePhaser('100 repeating timers', repeating(100, 200_000), 3)
  await racePhaser('10,000 repeating timers', repeating(10_000, 8000), 3)
  await racePhaser('100,000 repeating timers', repeating(100_000, 400), 2.5)
  await racePhaser('10,000 one-shots, replaced as they fire', oneShots(10_000, 200), 10)
  await idleUpdate()
  longestCall()
  await cancelMillion()
}
