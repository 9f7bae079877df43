import { expectRefusal, throughJson } from '@retro/core/testing/time-laws'
import { expect, test, vi } from 'vitest'
import { Scheduler } from '../src/index.js'
import released from './fixtures/released.json'
import storedV2 from './fixtures/scheduler-v2.json'

function logged() {
  const log = []
  const later = new Scheduler({ onFire: (task) => log.push(`${task}@${later.now}`) })
  return { later, log }
}

test('times ends a repeat, and a snapshot keeps the runs left', () => {
  const { later, log } = logged()
  const id = later.every(100, 'shot', { times: 3 })
  later.update(150)
  later.restore(throughJson(later.snapshot()))
  later.update(1000)
  expect([log, later.size, later.remaining(id)]).toEqual([['shot@100', 'shot@200', 'shot@300'], 0, undefined])
  expectRefusal(later, () => later.every(1, 'shot', { times: 0 }), RangeError, /^times must be/)
})

test('a paused task keeps its time left, through a snapshot and the growth of the queue', () => {
  const { later, log } = logged()
  const id = later.every(100, 'tick')
  later.update(30)
  expect([later.pauseTask(id), later.pauseTask(id)]).toEqual([true, true])
  for (let count = 0; count < 50; count++) later.after(1e9, 'far')
  later.update(1000)
  later.restore(throughJson(later.snapshot()))
  expect([later.remaining(id), later.size]).toEqual([70, 51])
  expect([later.resumeTask(id), later.resumeTask(id)]).toEqual([true, true])
  later.update(170)
  expect(log).toEqual(['tick@1100', 'tick@1200'])
  later.pauseTask(id)
  expect([later.cancel(id), later.resumeTask(id), later.pauseTask(0)]).toEqual([true, false, false])
})

test('a task can pause itself, and one that it has just added with no delay', () => {
  const later = new Scheduler()
  const added = vi.fn()
  const id = later.every(100, () => {
    later.pauseTask(id)
    later.pauseTask(later.after(0, added))
  })
  later.update(500)
  later.update(500)
  expect([later.remaining(id), later.remaining(id + 1), added.mock.calls.length]).toEqual([100, 0, 0])
  later.resumeTask(id + 1)
  later.update(0)
  expect(added).toHaveBeenCalledOnce()
})

test.each([function* () {}, async function* () {}])(
  'a generator is refused, with a pointer to Timeline',
  (task) => {
    const later = new Scheduler()
    expectRefusal(later, () => later.after(0, task), TypeError, /not a generator.*Timeline/)
    expectRefusal(later, () => later.every(1, task), TypeError, /not a generator.*Timeline/)
  },
)

test('a scheduler that 0.1.0 saved goes on as it did', () => {
  const { later, log } = logged()
  later.restore(released.scheduler.snapshot)
  later.update(3000)
  expect(log).toEqual(released.scheduler.log)
})

test("a stored snapshot keeps its tasks' times and pauses", () => {
  const fired = []
  const later = new Scheduler({ onFire: (task) => fired.push([task, later.now]) })
  later.restore(storedV2)
  later.update(1000)
  expect(later.snapshot().version).toBe(2)
  later.resumeTask(2)
  expect(later.snapshot().version).toBe(2)
  later.update(1000)
  expect(fired).toEqual([
    ['drone', 200],
    ['drone', 300],
    ['boss', 1200],
  ])
  later.every(100, 'drone', { times: 2 })
  expect(later.snapshot().version).toBe(2)
})
