import {
  call,
  expectDamageRefused,
  expectRefusal,
  RATES,
  SEEDED,
  testTimeLaws,
  throughJson,
  times,
} from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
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

// These are close enough to 60 and 120 Hz to be steadied.
const NEARLY_IN_TIME = [59.94, 128]

test.each(RATES)('for an hour at %d Hz, every step falls on its frame', (hz) => {
  const allowed = NEARLY_IN_TIME.includes(hz) ? 1 : 0
  const { loop, count } = counted()
  const same = counted({ hz })
  const centiHz = Math.round(hz * 100)
  let wrong = 0
  for (let frame = 1; frame <= centiHz * 36; frame++) {
    loop.update(1000 / hz)
    if (frame < 10_000) same.loop.update(1000 / hz)
    if (Math.abs(count.steps - Math.floor((frame * 6000) / centiHz)) > allowed) wrong++
  }
  expect([wrong, same.count.steps]).toEqual([0, 9999])
  expect(Math.abs(count.steps - 216_000)).toBeLessThanOrEqual(allowed)
})

/** The steps that each frame runs on a display whose clock is rounded to `grain` ms. */
function stepsPerFrame({ loop, count }, hz, grain, frames) {
  const clock = (frame) => Math.floor((0.37 + (frame * 1000) / hz) / grain) * grain
  return Array.from({ length: frames }, (_, frame) => {
    const before = count.steps
    loop.update(clock(frame + 1) - clock(frame))
    return count.steps - before
  })
}

describe.each([0.1, 1])('with frame times rounded to %d ms', (grain) => {
  test.each([
    [60, /^1+$/],
    [30, /^2+$/],
    [120, /^1?(01)+0?$/],
  ])('a display at %d Hz gets an even pace, after a stall of any length too', (hz, pace) => {
    const evenAfter = (stall) => {
      const game = counted()
      game.loop.update(stall)
      const steps = stepsPerFrame(game, hz, grain, 300).join('')
      // Settling may take one uneven frame among the first few.
      expect(stall === 0 ? steps : steps.slice(6)).toMatch(pace)
    }
    fc.assert(fc.property(times(0, 200), evenAfter), { ...SEEDED, examples: [[0]] })
  })

  test.each([59.94, 60.05])('a display at %d Hz is uneven only to make up the difference', (hz) => {
    const uneven = stepsPerFrame(counted(), hz, grain, 36_000).filter((steps) => steps !== 1)
    expect(Math.abs(uneven.length - Math.abs(36_000 - Math.round((36_000 * 60) / hz)))).toBeLessThanOrEqual(1)
  })
})

test('the count is never more than one step from exact, and a snapshot keeps the pace', () => {
  const frames = fc.array(
    fc.oneof(times(0, 60), ...[8, 16, 33].map((ms) => fc.double({ min: ms - 1, max: ms + 2, noNaN: true }))),
    { size: 'large' },
  )
  fc.assert(
    fc.property(frames, (dts) => {
      const { loop, count } = counted()
      let total = 0
      for (const dt of dts) {
        const copy = counted().loop
        copy.restore(throughJson(loop.snapshot()))
        copy.update(dt)
        loop.update(dt)
        total += dt
        expect(copy.snapshot()).toEqual(loop.snapshot())
        expect(Math.abs(count.steps - Math.floor(total / loop.stepMs))).toBeLessThanOrEqual(1)
      }
    }),
    { ...SEEDED, numRuns: 50 },
  )
})

test('a callback that restores a late step does not loop', () => {
  const onStep = vi.fn(() => loop.restore({ ...stored.fixedStep, sinceStep: 17 }))
  const loop = new FixedStep({ maxSteps: Infinity, onStep })
  loop.update(100)
  expect([onStep.mock.calls.length, loop.alpha]).toEqual([1, 1])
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

test.each([60, 120, 500, 1000])('by default, %d Hz loses no step at 10 or 60 frames a second', (hz) => {
  for (const frames of [10, 60]) {
    const { loop, count } = counted({ hz })
    for (let frame = 0; frame < frames; frame++) loop.update(1000 / frames)
    expect(count.steps).toBe(hz)
  }
})

test.each([
  [60, 8],
  [120, 16],
  [1000, 134],
])('by default, a stall at %d Hz runs %d steps', (hz, steps) => {
  const { loop, count } = counted({ hz })
  loop.update(5000)
  expect(count.steps).toBe(steps)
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
  expectRefusal(loop, () => loop.restore({ ...stored.fixedStep, sinceStep: 19 }), RangeError, 'sinceStep')
  expectDamageRefused(loop, stored.fixedStep)
})

test('opens a version 1 snapshot', () => {
  const { loop, count } = counted({ hz: 50 })
  loop.restore(stored.fixedStep)
  loop.update(25)
  expect([count.steps, loop.alpha]).toEqual([1, 0.5])
})
