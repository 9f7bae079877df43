import { setTimeout as sleep } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { SEEDED } from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Scheduler } from '../src/index.js'

/** A scheduler as a plain list, for whole milliseconds. */
class ListScheduler {
  now = 0
  tasks = []
  nextId = 1

  constructor({ onFire }) {
    this.onFire = onFire
  }
  get size() {
    return this.tasks.length
  }
  after(delay, task, interval = 0) {
    this.tasks.push({ id: this.nextId, due: this.now + delay, interval, task })
    return this.nextId++
  }
  every(interval, task) {
    return this.after(interval, task, interval)
  }
  cancel(id) {
    const index = this.tasks.findIndex((each) => each.id === id)
    if (index >= 0) this.tasks.splice(index, 1)
    return index >= 0
  }
  update(dt) {
    const end = this.now + dt
    while (this.tasks.length > 0) {
      const first = this.tasks.reduce((best, each) => (each.due < best.due ? each : best))
      if (first.due > end) break
      this.now = first.due
      if (first.interval) first.due += first.interval
      else this.cancel(first.id)
      this.onFire(first.task)
    }
    this.now = end
  }
}

/** Adds and cancels tasks in bursts, between updates and inside them, so that the queue grows and shrinks. */
function churn(Class, seed, longest, startAt) {
  let state = seed
  const random = (below) => {
    state = (state * 48_271) % 2_147_483_647
    return state % below
  }
  const log = []
  let lastId = 0
  function burst() {
    const count = random(400)
    if (random(2) === 0) {
      for (let id = lastId; id > lastId - count * 3; id--) if (random(20) > 0) log.push(later.cancel(id))
    } else if (later.size < 400) {
      for (let left = count; left > 0; left--) {
        lastId = later[random(4) === 0 ? 'every' : 'after'](1 + random(longest), lastId + 1)
      }
    }
  }
  const later = new Class({
    onFire(task) {
      log.push(`${task}@${later.now} of ${later.size}`)
      if (random(100) === 0) burst()
    },
  })
  later.update(startAt)
  for (let round = 0; round < 25; round++) {
    burst()
    later.update(random(longest >> 1))
  }
  return log.join()
}

test('fires as a plain list does, under heavy adding and cancelling', () => {
  const seeds = fc.integer({ min: 1, max: 2 ** 30 })
  const longest = fc.constantFrom(6, 100, 5000, 1_000_000)
  fc.assert(
    fc.property(seeds, longest, fc.constantFrom(0, 9e11), (...setup) => {
      expect(churn(Scheduler, ...setup)).toBe(churn(ListScheduler, ...setup))
    }),
    { ...SEEDED, numRuns: 60 },
  )
})

test('cancelling a million timers leaves no memory behind', async () => {
  setFlagsFromString('--expose-gc')
  const gc = runInNewContext('gc')
  async function liveBytes() {
    // The second collection waits for the array buffers that the first one found.
    gc()
    await sleep(0)
    gc()
    const { heapUsed, arrayBuffers } = process.memoryUsage()
    return heapUsed + arrayBuffers
  }
  const later = new Scheduler()
  const task = () => {}
  const kept = later.after(1, task)
  const before = await liveBytes()

  for (let count = 0; count < 1_000_000; count++) later.after(1e6 + count, task)
  expect((await liveBytes()) - before).toBeGreaterThan(20e6)
  for (let id = kept + 1; id <= kept + 1_000_000; id++) later.cancel(id)
  for (let count = 0; count < 300_000; count++) later.cancel(later.after(1e6, task))

  // A byte a timer would show.
  expect((await liveBytes()) - before).toBeLessThan(1e6)
  expect([later.size, later.remaining(kept)]).toEqual([1, 1])
})
