import {
  call,
  expectDamageRefused,
  expectRefusal,
  framesUntil,
  RATES,
  testTimeLaws,
  times,
} from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Countdown } from '../src/index.js'
import stored from './fixtures/snapshots-v1.json'

/** A countdown that logs its seconds and 'expire', and calls `react` with each. */
function logged(duration, react = (_event, _clock) => {}) {
  const log = []
  const emit = (event) => {
    log.push(event)
    react(event, clock)
  }
  const clock = new Countdown({ duration, onSecond: emit, onExpire: () => emit('expire') })
  return { clock, log }
}

const view = ({ remaining, seconds, progress, state, duration }) => ({
  remaining,
  seconds,
  progress,
  state,
  duration,
})

testTimeLaws({
  setups: times(1, 6000),
  create: (duration, emit) => new Countdown({ duration, onSecond: emit, onExpire: () => emit('expire') }),
  calls: fc.oneof(
    call('add', times(-1500, 3000)),
    call('reset', times(1, 4000)),
    call('reset'),
    call('pause'),
    call('resume'),
    call('rewind'),
  ),
  view,
  watched: (clock) => [view(clock), clock.paused],
})

describe('counting', () => {
  test('runs from construction, with seconds rounded up', () => {
    const { clock } = logged(20_000)
    expect(view(clock)).toEqual({
      remaining: 20_000,
      seconds: 20,
      progress: 0,
      state: 'running',
      duration: 20_000,
    })
    clock.update(15_000)
    expect(view(clock)).toMatchObject({ remaining: 5000, seconds: 5, progress: 0.75 })
    clock.update(4999.999)
    expect(view(clock)).toMatchObject({ remaining: 0.001, seconds: 1, state: 'running' })
    clock.update(Number.MAX_VALUE)
    expect(view(clock)).toMatchObject({ remaining: 0, seconds: 0, progress: 1, state: 'expired' })
  })

  test('gives every second, each as of its own moment, and then expires once', () => {
    const seen = []
    const { clock, log } = logged(2500, (_, { remaining, state }) => seen.push(`${remaining} ${state}`))
    clock.update(60_000)
    clock.update(60_000)
    expect(log).toEqual([2, 1, 0, 'expire'])
    expect(seen).toEqual(['2000 running', '1000 running', '0 expired', '0 expired'])
  })

  test('twenty runs of 450 ms with pauses between leave 1 s of 10', () => {
    const clock = new Countdown({ duration: 10_000, paused: true })
    for (let run = 0; run < 20; run++) {
      clock.update(700)
      clock.resume()
      clock.update(450)
      clock.pause()
    }
    expect(view(clock)).toMatchObject({ remaining: 1000, state: 'paused' })
  })

  test('a duration of 0 runs onExpire at the first update', () => {
    const { clock, log } = logged(0)
    expect(view(clock)).toMatchObject({ progress: 1, state: 'expired' })
    clock.update(0)
    expect(log).toEqual(['expire'])
  })

  test('reset unpauses, and remembers a new duration', () => {
    const { clock } = logged(1000)
    clock.reset(3000)
    clock.update(5000)
    clock.pause()
    expect(clock.state).toBe('expired')
    clock.reset()
    expect(view(clock)).toMatchObject({ remaining: 3000, state: 'running' })
  })
})

describe.each(RATES)('at %d Hz', (hz) => {
  test('expires on the exact frame', () => {
    const expiry = (duration) => {
      const { clock } = logged(duration)
      return framesUntil(clock, hz, () => clock.state === 'expired')
    }
    expect(expiry(100_000)).toBe(Math.round(hz * 100))
    for (let frames = 1; frames <= 200; frames++) expect(expiry(frames * (1000 / hz))).toBe(frames)
  })

  test('an hour of resetting on expiry does not drift', () => {
    let expiries = 0
    const clock = new Countdown({
      duration: 1000 / 3,
      onExpire() {
        expiries++
        clock.reset()
      },
    })
    expect(framesUntil(clock, hz, () => expiries === 10_800)).toBe(Math.round(hz * 3600))
  })
})

describe('add', () => {
  test('10 s, plus 2 s, minus 3 s is 9 s, with no onSecond', () => {
    const { clock, log } = logged(10_000)
    clock.add(2000)
    expect(clock.progress).toBe(0)
    clock.add(-3000)
    expect([clock.remaining, log]).toEqual([9000, []])
  })

  test('can expire the clock, even a paused one, and cannot revive it', () => {
    const { clock, log } = logged(10_000)
    clock.pause()
    clock.add(-50_000)
    clock.add(5000)
    clock.resume()
    clock.update(100)
    expect([clock.remaining, clock.state, log]).toEqual([0, 'expired', ['expire']])
  })
})

describe('a callback', () => {
  test('that pauses drops the rest of dt', () => {
    const { clock, log } = logged(3000, (event, self) => event === 2 && self.pause())
    clock.update(2500)
    expect([clock.remaining, log]).toEqual([2000, [2]])
  })

  test('that pauses at second 0 holds onExpire until resume', () => {
    const { clock, log } = logged(1000, (event, self) => event === 0 && self.pause())
    clock.update(2000)
    clock.update(2000)
    expect([clock.state, log]).toEqual(['paused', [0]])
    clock.resume()
    clock.update(0)
    expect([clock.state, log]).toEqual(['expired', [0, 'expire']])
  })

  test('that resets gives the rest of dt to the new run', () => {
    const { clock, log } = logged(1000, (event, self) => event === 'expire' && self.reset())
    clock.update(2300)
    expect([clock.remaining, log]).toEqual([700, [0, 'expire', 0, 'expire']])
  })

  test('that resets to 0 waits for the next update', () => {
    const { clock, log } = logged(1000, (event, self) => event === 'expire' && self.reset(0))
    clock.update(5000)
    expect(log).toEqual([0, 'expire'])
    clock.update(5000)
    expect(log).toEqual([0, 'expire', 'expire'])
  })

  test('that restores the moment before itself does not loop', () => {
    let saved = null
    const { clock, log } = logged(1000, (event, self) => {
      if (event === 0) saved = self.snapshot()
      else self.restore(saved)
    })
    clock.update(5000)
    expect(log).toEqual([0, 'expire'])
  })

  test('that takes away the last of the time expires it once', () => {
    const { clock, log } = logged(3000, (event, self) => event === 2 && self.add(-2000))
    clock.update(5000)
    expect(log).toEqual([2, 'expire'])
  })
})

describe('bad input', () => {
  test.each([
    [undefined, TypeError, 'options must be an object, got undefined'],
    [20_000, TypeError, 'options must be an object, got 20000'],
    [{}, TypeError, 'duration must be a number from 0 to 1000000000000, got undefined'],
    [{ duration: -1 }, RangeError, 'duration must be a number from 0 to 1000000000000, got -1'],
    [{ duration: 1e300 }, RangeError, 'duration must be'],
    [{ duration: 1, paused: 'no' }, TypeError, 'paused must be true or false, got "no"'],
    [{ duration: 1, onExpire: {} }, TypeError, 'onExpire must be a function, got an object'],
  ])('the options %j', (options, type, message) => {
    expect(() => new Countdown(options)).toThrow(type)
    expect(() => new Countdown(options)).toThrow(message)
  })

  test('changes nothing', () => {
    const { clock } = logged(1000)
    expectRefusal(clock, () => clock.add(Number.NaN), RangeError, /^ms must be/)
    expectRefusal(clock, () => clock.add(1e12), RangeError, /^ms must be/)
    expectRefusal(clock, () => clock.reset('5'), TypeError, /^duration must be/)
    expectRefusal(
      clock,
      () => clock.restore({ ...stored.countdown, finished: true }),
      RangeError,
      'remaining',
    )
    expectDamageRefused(clock, stored.countdown)
  })
})

test('opens a version 1 snapshot', () => {
  const { clock, log } = logged(1)
  clock.restore(stored.countdown)
  expect(view(clock)).toMatchObject({ remaining: 1500, state: 'paused', duration: 20_000 })
  clock.resume()
  clock.update(1500)
  expect(log).toEqual([1, 0, 'expire'])
})
