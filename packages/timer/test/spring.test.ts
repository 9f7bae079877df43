import { expectDamageRefused, expectRefusal, RATES, SEEDED, throughJson } from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { damp, Spring, TimeGroup } from '../src/index.js'

const place = fc.integer({ min: -1e6, max: 1e6 }).map((thousandths) => thousandths / 1000)
const options = fc.record({
  value: place,
  duration: fc.integer({ min: 50, max: 5000 }),
  bounce: fc.oneof(fc.constantFrom(0, 1e-12, 0.99), fc.double({ min: 0, max: 0.99, noNaN: true })),
})
const wholeRates = fc.constantFrom(...RATES.filter(Number.isInteger))

test('damp closes half the gap in each half-life, at any frame rate', () => {
  expect([damp(0, 8, 100, 100), damp(0, 8, 100, 300), damp(0.1, 8, 100, -1), damp(0, 8, 0, 1)]).toEqual([
    4, 7, 0.1, 8,
  ])
  expect(damp(0, 8, 1, 3_600_000)).toBe(8)
  fc.assert(
    fc.property(place, place, fc.integer({ min: 1, max: 5000 }), wholeRates, (from, to, halfLife, hz) => {
      let value = from
      for (let frame = 0; frame < hz; frame++) value = damp(value, to, halfLife, 1000 / hz)
      expect(Math.abs(value - damp(from, to, halfLife, 1000))).toBeLessThanOrEqual(1e-9 * Math.abs(to - from))
    }),
    SEEDED,
  )
})

test('a spring that is redirected each second is the same at any frame rate', () => {
  fc.assert(
    fc.property(
      options,
      fc.array(place, { minLength: 1, maxLength: 4 }),
      wholeRates,
      (setup, targets, hz) => {
        const [whole, cut] = [new Spring(setup), new Spring(setup)]
        const gap = Math.max(...targets.map((target) => Math.abs(target - setup.value)))
        for (const target of targets) {
          whole.target = cut.target = target
          whole.update(1000)
          for (let frame = 0; frame < hz; frame++) cut.update(1000 / hz)
          expect(Math.abs(cut.value - whole.value)).toBeLessThanOrEqual(1e-9 * gap)
          expect(cut.resting).toBe(whole.resting)
        }
      },
    ),
    SEEDED,
  )
})

test.each([0, 0.4, 0.99])('with a bounce of %d, it moves as a mass on a damped spring does', (bounce) => {
  const spring = Object.assign(new Spring({ duration: 400, bounce }), { target: 100, velocity: -900 })
  const [frequency, step] = [(2 * Math.PI) / 0.4, 1e-6]
  let [value, velocity] = [0, -900]
  for (let count = 0; count < 250_000; count++) {
    velocity += (frequency ** 2 * (100 - value) - 2 * (1 - bounce) * frequency * velocity) * step
    value += velocity * step
  }
  spring.update(250)
  expect(spring.value).toBeCloseTo(value, 2)
  expect(spring.velocity).toBeCloseTo(velocity, 1)
})

test('it keeps its value and velocity when it is redirected, and goes on from a snapshot exactly', () => {
  fc.assert(
    fc.property(options, place, place, fc.nat(500), (setup, first, second, ms) => {
      const [spring, copy] = [new Spring(setup), new Spring({ ...setup, value: 0 })]
      spring.target = first
      spring.update(ms)
      copy.restore(throughJson(spring.snapshot()))
      const { value, velocity } = spring
      spring.target = copy.target = second
      expect([spring.value, spring.velocity]).toEqual([value, velocity])
      for (const each of [spring, copy]) each.update(ms)
      expect(throughJson(copy.snapshot())).toEqual(throughJson(spring.snapshot()))
    }),
    SEEDED,
  )
})

test('it rests exactly on its target, after a stall too, and stays in its group', () => {
  fc.assert(
    fc.property(options, place, fc.constantFrom(3_600_000, 1e300), (setup, target, stall) => {
      const group = new TimeGroup()
      const spring = group.add(Object.assign(new Spring(setup), { target, velocity: 50 }))
      group.update(stall)
      expect([spring.value, spring.velocity, spring.resting, group.size]).toEqual([target, 0, true, 1])
    }),
    SEEDED,
  )
})

test.each([1e-9, 1e9])('it rests as soon after a move of %d as after any other', (target) => {
  const spring = Object.assign(new Spring(), { target })
  let frames = 0
  for (; !spring.resting; frames++) spring.update(1000 / 60)
  expect(frames).toBe(35)
})

test('bad arguments and damaged snapshots are refused', () => {
  expect(() => new Spring({ bounce: 1 })).toThrow('bounce must be a number from 0 to 0.99, got 1')
  expect(() => new Spring({ duration: 0 })).toThrow(/^duration must be/)
  expect(() => damp(0, 1, -1, 16)).toThrow(/^halfLife must be/)
  const spring = Object.assign(new Spring(), { target: 5 })
  for (const name of ['value', 'target', 'velocity']) {
    expectRefusal(spring, () => Object.assign(spring, { [name]: Number.NaN }), RangeError, `${name} must be`)
  }
  expectRefusal(spring, () => spring.update(undefined), TypeError, 'dt must be a finite number')
  expectRefusal(spring, () => spring.restore({ ...spring.snapshot(), gap: 1 }), RangeError, /^snapshot.gap/)
  expectDamageRefused(spring, spring.snapshot())
})
