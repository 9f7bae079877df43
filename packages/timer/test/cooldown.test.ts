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
import { Cooldown } from '../src/index.js'

const view = ({ ready, charges, remaining, progress, duration, paused }) => ({
  ready,
  charges,
  remaining,
  progress,
  duration,
  paused,
})

testTimeLaws({
  setups: fc.record({ duration: times(1, 1500), charges: fc.integer({ min: 1, max: 4 }) }),
  create(options, emit) {
    const cooldown = new Cooldown({ ...options, onReady: () => emit('ready') })
    while (cooldown.use());
    return cooldown
  },
  calls: fc.oneof(
    { weight: 6, arbitrary: call('use') },
    call('reset'),
    call('pause'),
    call('resume'),
    call('rewind'),
  ),
  view,
  watched: view,
})

function shots(gun, hz, seconds, fire = () => +gun.use()) {
  let count = 0
  for (let frame = 0; frame < hz * seconds; frame++) {
    count += fire()
    gun.update(1000 / hz)
  }
  return count
}

test.each(RATES)('a gun held for ten seconds fires 143 times at %d Hz', (hz) => {
  expect(Math.abs(shots(new Cooldown({ duration: 70 }), hz, 10) - 143)).toBeLessThanOrEqual(1)
})

test.each([30, 60, 144])('with spare charges, a gun fires several times a frame at %d Hz', (hz) => {
  const gun = new Cooldown({ duration: 10, charges: 4 })
  const fire = () => (gun.use() ? 1 + fire() : 0)
  expect(Math.abs(shots(gun, hz, 10, fire) - 1002)).toBeLessThanOrEqual(2)
})

test.each([[[5000]], [[80, 1]], [[80, 0]]])('idle time is not banked, after updates of %j', (dts) => {
  const gun = new Cooldown({ duration: 70 })
  gun.use()
  for (const dt of dts) gun.update(dt)
  expect([gun.use(), gun.use(), gun.remaining]).toEqual([true, false, 70])
})

test('a use straight after the update that readied it gets the overshoot', () => {
  const gun = new Cooldown({ duration: 70 })
  gun.use()
  gun.update(80)
  expect(view(gun)).toMatchObject({ ready: true, remaining: 0, progress: 1 })
  gun.use()
  expect(gun.remaining).toBe(60)
})

test('charges come back one after another, and a use does not restart the one under way', () => {
  const seen = []
  const dash = new Cooldown({ duration: 1000, charges: 3, onReady: () => seen.push(dash.charges) })
  dash.use()
  dash.update(250)
  dash.use()
  expect(view(dash)).toMatchObject({ charges: 1, remaining: 750, progress: 0.25 })
  dash.update(1750)
  expect(seen).toEqual([2, 3])
})

test('a new duration keeps the progress, and is saved', () => {
  const gun = new Cooldown({ duration: 1000 })
  gun.use()
  gun.update(750)
  gun.duration = 100
  const copy = new Cooldown({ duration: 1000 })
  copy.restore(gun.snapshot())
  expect(view(copy)).toMatchObject({ remaining: 25, progress: 0.75, duration: 100 })
})

test('refuses bad arguments and damaged snapshots', () => {
  const gun = new Cooldown({ duration: 70 })
  expect(() => new Cooldown({ duration: 0 })).toThrow(/^duration must be/)
  expect(() => new Cooldown({ duration: 70, charges: 0 })).toThrow(/^charges must be/)
  expectRefusal(gun, () => Object.assign(gun, { duration: -1 }), RangeError, /^duration must be/)
  expectDamageRefused(gun, gun.snapshot())
})
