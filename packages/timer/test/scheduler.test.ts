import {
  call,
  expectDamageRefused,
  expectRefusal,
  framesUntil,
  RATES,
  testTimeLaws,
  throughJson,
  times,
} from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Scheduler } from '../src/index.js'
import stored from './fixtures/snapshots-v1.json'

/** A scheduler of data that logs `task@now`, and calls `react` with each task. */
function logged(react = (_task, _later) => {}) {
  const log = []
  const later = new Scheduler({
    onFire(task) {
      log.push(`${task}@${later.now}`)
      react(task, later)
    },
  })
  return { later, log }
}

const ids = [1, 2, 3, 4, 5, 6]

testTimeLaws({
  setups: fc.array(times(100, 2000), { minLength: 1, maxLength: 3 }),
  create(intervals, onFire) {
    const later = new Scheduler({ onFire })
    for (const interval of intervals) later.every(interval, { interval })
    return later
  },
  calls: fc.oneof(
    { weight: 4, arbitrary: call('after', times(1, 2000), fc.nat()) },
    call('every', times(200, 2000), fc.nat()),
    call('every', times(200, 2000), fc.nat(), fc.record({ times: fc.integer({ min: 1, max: 3 }) })),
    ...['cancel', 'pauseTask', 'resumeTask'].map((name) => call(name, fc.constantFrom(...ids))),
    call('timeScale', fc.constantFrom(0, 0.5, 1, 2)),
    fc.oneof(call('pause'), call('resume'), call('clear'), call('rewind')),
  ),
  view: (later) => [
    later.now,
    later.size,
    later.paused,
    later.timeScale,
    ...ids.map((id) => later.remaining(id)),
  ],
})

describe('order', () => {
  test('a 5 ms task added after a 15 ms one fires first in one 16 ms update', () => {
    const log = []
    const later = new Scheduler()
    later.after(15, () => log.push(15))
    later.after(5, () => log.push(5))
    later.update(16)
    expect([log, later.now, later.size]).toEqual([[5, 15], 16, 0])
  })

  test('ties go by when each was first added, and a repeat keeps its place', () => {
    const { later, log } = logged()
    later.every(10, 'a')
    later.after(20, 'b')
    later.every(5, 'c')
    later.update(20)
    expect(log).toEqual(['c@5', 'a@10', 'c@10', 'c@15', 'a@20', 'b@20', 'c@20'])
  })

  test('holds for thousands of tasks within a few milliseconds', () => {
    const { later, log } = logged()
    const delays = Array.from({ length: 3000 }, (_, index) => 10 + ((index * 7919) % 5) / 4)
    for (const [index, delay] of delays.entries()) later.after(delay, index)
    later.update(20)
    const inOrder = [...delays.entries()].sort(([, a], [, b]) => a - b)
    expect(log).toEqual(inOrder.map(([index, delay]) => `${index}@${delay}`))
  })

  test('times that differ only by floating-point noise are a tie', () => {
    const { later, log } = logged()
    later.after(0.1 + 0.2, 'a')
    later.after(0.3, 'b')
    later.update(0.3)
    expect(log).toEqual(['a@0.3', 'b@0.3'])
  })
})

describe.each(RATES)('for an hour at %d Hz', (hz) => {
  test('repeats and chains fire on their exact frames', () => {
    const later = new Scheduler()
    const fired = { twenty: 0, third: 0, chain: 0, frames: 0 }
    later.every(20, () => fired.twenty++)
    later.every(1000 / 3, () => fired.third++)
    later.every(7 * (1000 / hz), () => fired.frames++)
    later.after(1000 / 3, function again() {
      fired.chain++
      later.after(1000 / 3, again)
    })
    const centiHz = Math.round(hz * 100)
    let wrong = 0
    for (let frame = 1; frame <= centiHz * 36; frame++) {
      later.update(1000 / hz)
      const thirds = Math.floor((frame * 300) / centiHz)
      if (fired.twenty !== Math.floor((frame * 5000) / centiHz) || fired.frames !== Math.floor(frame / 7))
        wrong++
      if (fired.third !== thirds || fired.chain !== thirds) wrong++
    }
    expect([wrong, fired.twenty, fired.chain, later.now]).toEqual([0, 180_000, 10_800, 3_600_000])
  })
})

test('a deadline of whole frames falls on its frame, wherever that is within a microsecond', () => {
  for (let parts = 4980; parts <= 5020; parts++) {
    for (const frames of [3, 7, 11, 1000]) {
      const delay = 100 + parts / 1e7
      const { later, log } = logged()
      later.after(delay, 'due')
      expect(framesUntil(later, (1000 * frames) / delay, () => log.length > 0)).toBe(frames)
      expect(later.remaining(later.after(0, 'now'))).toBe(0)
    }
  }
})

test.each([60, 144])('a 20 ms repeat fires 3,000 times a minute at %d Hz', (hz) => {
  const { later, log } = logged()
  later.every(20, 'tick')
  for (let frame = 0; frame < hz * 60; frame++) later.update(1000 / hz)
  expect(log).toHaveLength(3000)
})

test('an old id never hits a newer task', () => {
  const { later } = logged()
  const fired = later.after(1, 'a')
  const cancelled = later.after(5, 'b')
  later.update(2)
  expect([later.remaining(cancelled), later.cancel(cancelled)]).toEqual([3, true])
  const cleared = later.after(5, 'c')
  later.clear()
  later.after(5, 'd')
  for (const id of [fired, cancelled, cleared, 0, -1, 1.5, Number.NaN, Infinity]) {
    expect([later.cancel(id), later.remaining(id)]).toEqual([false, undefined])
  }
  expect([later.size, later.now]).toEqual([1, 2])
})

test('timeScale stretches time, and pause stops it', () => {
  const { later, log } = logged()
  later.after(100, 'a')
  later.timeScale = 0.5
  later.update(198)
  later.pause()
  later.update(1000)
  later.resume()
  expect(log).toEqual([])
  later.update(2)
  expect(log).toEqual(['a@100'])
})

describe('a task', () => {
  test('can cancel itself and one due at the same moment', () => {
    const results = []
    const { later, log } = logged((_, self) => results.push(self.cancel(1), self.cancel(2)))
    later.every(10, 'a')
    later.after(10, 'b')
    later.after(20, 'c')
    later.update(100)
    expect([log, results]).toEqual([
      ['a@10', 'c@20'],
      [true, true, false, false],
    ])
  })

  test('that pauses leaves ties pending', () => {
    const { later, log } = logged((task, self) => task === 'a' && self.pause())
    later.after(10, 'a')
    later.after(10, 'b')
    later.update(100)
    expect([later.now, log]).toEqual([10, ['a@10']])
    later.resume()
    later.update(0)
    expect(log).toEqual(['a@10', 'b@10'])
  })

  test('that changes timeScale changes the rest of dt', () => {
    const { later } = logged((_, self) => {
      self.timeScale = 0.5
    })
    later.after(10, 'slow')
    later.update(110)
    expect(later.now).toBe(60)
  })

  test.each([0, 1e-9])(
    'added with a delay of %d waits for the next update, and time never runs back',
    (delay) => {
      const { later, log } = logged((task, self) => task === 'again' && self.after(delay, 'again'))
      later.after(5, 'again')
      later.after(10, 'other')
      later.update(16)
      later.update(16)
      expect(log).toEqual(['again@5', 'other@10', 'again@16'])
    },
  )

  test('that waits so can be counted, saved and cancelled, and survives a throw', () => {
    const { later, log } = logged((task, self) => {
      if (task !== 'first') return
      const id = self.after(0, 'cancelled')
      self.after(0, 'kept')
      expect([self.size, self.remaining(id), self.cancel(id)]).toEqual([2, 0, true])
      expect(self.snapshot().tasks.map((each) => each.task)).toEqual(['kept'])
      throw new Error('from a task')
    })
    later.after(5, 'first')
    expect(() => later.update(16)).toThrow('from a task')
    later.update(0)
    expect(log).toEqual(['first@5', 'kept@5'])
  })

  test('that restores the moment before itself does not loop', () => {
    let saved = null
    const { later, log } = logged((task, self) => {
      if (task === 'save') saved = self.snapshot()
      else self.restore(saved)
    })
    later.after(10, 'save')
    later.after(10, 'load')
    later.update(100)
    expect(log).toEqual(['save@10', 'load@10', 'load@10'])
  })
})

describe('snapshots', () => {
  test('share nothing with the scheduler', () => {
    const later = new Scheduler({ onFire: (wave) => wave.enemies.pop() })
    later.every(10, { enemies: [1, 2], boss: undefined })
    const saved = later.snapshot()
    later.update(10)
    later.restore(saved)
    later.update(20)
    expect(saved.tasks[0].task).toEqual({ enemies: [1, 2] })
    expect(throughJson(saved)).toStrictEqual(saved)
  })

  test.each([
    [() => {}, 'task 1 must be plain JSON data, got a function'],
    [{ spawn() {} }, '"spawn" in task 1 must be plain JSON data, got a function'],
    [{ speed: Number.NaN }, '"speed" in task 1 must be plain JSON data, got NaN'],
    [[undefined], '"0" in task 1'],
    [{ at: new Date(0) }, '"at" in task 1'],
    [new Map(), 'task 1 must be plain JSON data'],
  ])('refuse the task %o, which JSON would change', (task, message) => {
    const { later } = logged()
    later.after(1, task)
    expect(() => later.snapshot()).toThrow(TypeError)
    expect(() => later.snapshot()).toThrow(message)
  })

  test('of version 1 open', () => {
    const fired = []
    const later = new Scheduler({ onFire: (task) => fired.push([later.now, task]) })
    later.restore(stored.scheduler)
    later.update(1000)
    expect(fired).toEqual([
      [1200, { wave: 1 }],
      [1500, { wave: 1 }],
      [1500, 'boss'],
    ])
    expect(later.after(1, 'next')).toBe(6)
  })

  test('that are damaged change nothing', () => {
    const { later } = logged()
    later.after(5, 'kept')
    const [first, second] = stored.scheduler.tasks
    const refuse = (change, type, message) =>
      expectRefusal(later, () => later.restore({ ...stored.scheduler, ...change }), type, message)
    expectDamageRefused(later, stored.scheduler, 'task')
    refuse({ tasks: [first, first] }, RangeError, 'snapshot.tasks[1].id')
    refuse({ nextId: 5 }, RangeError, 'snapshot.tasks[1].id')
    refuse({ tasks: [{ ...first, interval: 0.5 }] }, RangeError, 'snapshot.tasks[0].interval')
    refuse({ now: second.due }, RangeError, 'snapshot.tasks[0].due')
    refuse({ tasks: [first, { ...second, task: undefined }] }, TypeError, 'task 5 must be plain JSON data')
    expect(() => new Scheduler().restore(stored.scheduler)).toThrow('onFire must be a function')
  })
})

test('bad arguments change nothing', () => {
  const later = new Scheduler()
  const task = () => {}
  expectRefusal(later, () => later.after(-1, task), RangeError, /^delay must be/)
  expectRefusal(later, () => later.after(task, 5), TypeError, /^delay must be .* got a function/)
  expectRefusal(later, () => later.every(0.5, task), RangeError, /^interval must be a number from 1 /)
  expectRefusal(
    later,
    () => later.after(1, 'wave'),
    TypeError,
    'task must be a function, as there is no onFire',
  )
  expectRefusal(later, () => later.cancel('1'), TypeError, 'id must be a number, got "1"')
  expectRefusal(later, () => later.update(1e300), RangeError, 'dt must be small enough')
  expectRefusal(later, () => Object.assign(later, { timeScale: -1 }), RangeError, /^timeScale must be/)
  expect(() => logged().later.after(1, undefined)).toThrow('task must be a function or data, got undefined')
})
