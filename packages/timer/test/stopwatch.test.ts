import {
  call,
  expectDamageRefused,
  expectRefusal,
  RATES,
  testTimeLaws,
  times,
} from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Stopwatch } from '../src/index.js'
import stored from './fixtures/snapshots-v1.json'

testTimeLaws({
  setups: fc.boolean(),
  create: (paused) => new Stopwatch({ paused }),
  calls: fc.oneof(call('update', times(0, 900)), call('lap'), call('reset'), call('pause'), call('resume')),
  view: ({ elapsed, laps, paused }) => ({ elapsed, laps, paused }),
  watched: ({ elapsed, laps, paused }) => ({ elapsed, laps, paused }),
})

test.each(RATES)('an hour at %d Hz is exactly an hour, and so are its laps', (hz) => {
  const watch = new Stopwatch()
  for (let frame = 1; frame <= Math.round(hz * 3600); frame++) {
    watch.update(1000 / hz)
    if (frame % 1001 === 0) watch.lap()
  }
  watch.lap()
  expect(watch.elapsed).toBe(3_600_000)
  expect(watch.laps.reduce((micros, lap) => micros + Math.round(lap * 1000), 0)).toBe(3_600_000_000)
})

test('laps leave out paused time, and cannot be changed from outside', () => {
  const watch = new Stopwatch()
  watch.update(100)
  expect(watch.lap()).toBe(100)
  watch.pause()
  watch.update(5000)
  watch.resume()
  watch.update(0.3)
  expect(watch.lap()).toBe(0.3)
  watch.laps.length = 0
  expect([watch.elapsed, watch.laps]).toEqual([100.3, [100, 0.3]])
})

test('reset forgets everything and runs again', () => {
  const watch = new Stopwatch()
  watch.update(100)
  watch.lap()
  watch.pause()
  watch.reset()
  watch.update(7)
  expect([watch.lap(), watch.elapsed, watch.laps]).toEqual([7, 7, [7]])
})

test('bad input changes nothing', () => {
  const watch = new Stopwatch()
  expectRefusal(watch, () => watch.update(1e300), RangeError, 'dt must be small enough')
  expectRefusal(watch, () => watch.restore({ ...stored.stopwatch, elapsed: 3000 }), RangeError, 'laps[1]')
  expectDamageRefused(watch, stored.stopwatch)
})

test('opens a version 1 snapshot', () => {
  const watch = new Stopwatch()
  watch.restore(stored.stopwatch)
  watch.update(500)
  expect([watch.lap(), watch.elapsed, watch.laps]).toEqual([1500, 5000, [1000, 2500, 1500]])
  expect(stored.stopwatch.laps).toEqual([1000, 2500])
})

test('laps is the same array until the laps change', () => {
  const watch = new Stopwatch()
  watch.lap()
  const { laps } = watch
  watch.update(5)
  watch.restore(watch.snapshot())
  expect(watch.laps).toBe(laps)
  watch.lap()
  expect([laps, watch.laps]).toEqual([[0], [0, 5]])
})
