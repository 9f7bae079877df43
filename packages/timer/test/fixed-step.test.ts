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
import { FixedStep } from '../src/index.js'
import stored from './fixtures/snapshots-v1.json'

function counted(options = {}) {
  const count = { steps: 0 }
  return { count, loop: new FixedStep({ ...options, onStep: () => count.steps++ }) }
}

testTimeLaws({
  setups: fc.constantFrom(1, 3, 7, 12),
  create: (hz, onStep) => new FixedStep({ hz, maxSteps: Infinity, onStep }),
  calls: fc.oneof(call('reset'), call('rewind'), call('snapshot')),
  view: ({ alpha }) => alpha,
})

test('one second of 120 Hz frames is 60 steps', () => {
  const { loop, count } = counted()
  for (let frame = 0; frame < 120; frame++) loop.update(1000 / 120)
  expect([count.steps, loop.alpha, loop.stepMs]).toEqual([60, 0, 1000 / 60])
})

test.each(RATES)('for an hour at %d Hz, every step falls on its frame', (hz) => {
  const { loop, count } = counted()
  const same = counted({ hz })
  const centiHz = Math.round(hz * 100)
  let wrong = 0
  for (let frame = 1; frame <= centiHz * 36; frame++) {
    loop.update(1000 / hz)
    if (frame < 10_000) same.loop.update(1000 / hz)
    if (count.steps !== Math.floor((frame * 6000) / centiHz)) wrong++
  }
  expect([wrong, count.steps, same.count.steps]).toEqual([0, 216_000, 9999])
})

test('alpha is the share of the next step that has passed, and stays within 0 to 1', () => {
  const { loop } = counted({ hz: 50 })
  loop.update(45)
  expect(loop.alpha).toBe(0.25)
  const keepsInRange = (dt) => {
    loop.update(dt)
    loop.restore(loop.snapshot())
    return loop.alpha >= 0 && loop.alpha <= 1
  }
  fc.assert(fc.property(times(0, 100), keepsInRange), { seed: 1 })
})

test('a stall runs maxSteps and is then forgotten', () => {
  const { loop, count } = counted({ hz: 50 })
  loop.update(Number.MAX_VALUE)
  loop.update(0)
  expect([count.steps, loop.alpha]).toEqual([8, 0])
})

test('exactly maxSteps is no stall', () => {
  const { loop, count } = counted({ hz: 50, maxSteps: 2 })
  loop.update(55)
  expect([count.steps, loop.alpha]).toEqual([2, 0.75])
})

test('bad input changes nothing', () => {
  expect(() => new FixedStep({ hz: 0 })).toThrow('hz must be a number from 0.001 to 100000, got 0')
  expect(() => new FixedStep({ maxSteps: 1.5 })).toThrow(
    'maxSteps must be a whole number of 1 or more, got 1.5',
  )
  expect(() => new FixedStep({ onStep: 'go' })).toThrow(TypeError)
  const { loop } = counted()
  expectRefusal(loop, () => loop.restore({ ...stored.fixedStep, sinceStep: 17 }), RangeError, 'sinceStep')
  expectDamageRefused(loop, stored.fixedStep)
})

test('opens a version 1 snapshot', () => {
  const { loop, count } = counted({ hz: 50 })
  loop.restore(stored.fixedStep)
  loop.update(25)
  expect([count.steps, loop.alpha]).toEqual([1, 0.5])
})
