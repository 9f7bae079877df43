import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { Countdown, drive, Stopwatch } from '../src/index.js'

describe('on a fake clock', () => {
  beforeEach(() => {
    vi.useFakeTimers()
  })
  afterEach(() => {
    vi.useRealTimers()
    vi.unstubAllGlobals()
  })

  function fakePage(hidden) {
    const page = Object.assign(new EventTarget(), { hidden })
    vi.stubGlobal('document', page)
    return (nowHidden) => {
      page.hidden = nowHidden
      page.dispatchEvent(new Event('visibilitychange'))
    }
  }

  test.each([
    [undefined, 30_000],
    ['count', 20_000],
  ])('with whenHidden %s, 10 s in a hidden tab leave %d ms of 30 s', (whenHidden, left) => {
    const setHidden = fakePage(false)
    const clock = new Countdown({ duration: 30_000 })
    drive(clock, { whenHidden })
    setHidden(true)
    vi.advanceTimersByTime(10_000)
    setHidden(false)
    expect(clock.remaining).toBe(left)
    vi.advanceTimersByTime(16)
    expect(clock.remaining).toBe(left - 16)
  })

  test('counts exactly the visible time, starting hidden and changing between ticks', () => {
    const setHidden = fakePage(true)
    const watch = new Stopwatch()
    const stop = drive(watch, { interval: 1000 })
    for (const [ms, hidden] of [
      [1300, false],
      [250, true],
      [4000, false],
      [1111, true],
    ]) {
      vi.advanceTimersByTime(ms)
      setHidden(hidden)
    }
    setHidden(false)
    stop()
    vi.advanceTimersByTime(5000)
    setHidden(true)
    expect(watch.elapsed).toBe(1361)
  })

  test('a jump of the system clock changes nothing', () => {
    const watch = new Stopwatch()
    drive(watch)
    vi.setSystemTime(Date.now() + 30_000)
    vi.advanceTimersByTime(160)
    expect(watch.elapsed).toBe(160)
  })

  test.each([
    ['count', true, 600_160],
    ['count', false, 160],
    ['pause', true, 0],
  ])(
    'with whenHidden %s and hidden %s, ten minutes of sleep leave %d ms counted',
    (whenHidden, hidden, ms) => {
      fakePage(hidden)
      const watch = new Stopwatch()
      drive(watch, { whenHidden })
      // Sleep moves the system clock alone.
      vi.setSystemTime(Date.now() + 600_000)
      vi.advanceTimersByTime(160)
      expect(watch.elapsed).toBe(ms)
    },
  )

  test('a system clock that is set back in a hidden tab takes no time away', () => {
    fakePage(true)
    const watch = new Stopwatch()
    drive(watch, { whenHidden: 'count' })
    vi.setSystemTime(Date.now() - 600_000)
    vi.advanceTimersByTime(160)
    expect(watch.elapsed).toBe(160)
  })

  test('goes on after an update throws, and counts no time twice', () => {
    const update = vi.fn().mockImplementationOnce(() => {
      throw new Error('from update')
    })
    drive({ update })
    expect(() => vi.advanceTimersByTime(16)).toThrow('from update')
    vi.advanceTimersByTime(16)
    expect(update.mock.calls).toEqual([[16], [16]])
  })

  test('stopping gives a stopwatch the time since the last update, once', () => {
    const watch = new Stopwatch()
    const stop = drive(watch, { interval: 1000 })
    vi.advanceTimersByTime(1234)
    stop()
    vi.advanceTimersByTime(500)
    stop()
    expect(watch.elapsed).toBe(1234)
  })

  test('stopping hands in no hidden time', () => {
    const setHidden = fakePage(false)
    const watch = new Stopwatch()
    const stop = drive(watch)
    vi.advanceTimersByTime(5)
    setHidden(true)
    vi.advanceTimersByTime(5)
    stop()
    expect(watch.elapsed).toBe(5)
  })

  test.each([
    [undefined, 0],
    [true, 1],
  ])('with flushOnStop %s, stopping just after a deadline runs onExpire %d times', (flushOnStop, runs) => {
    const onExpire = vi.fn()
    const stop = drive(new Countdown({ duration: 20, onExpire }), { flushOnStop })
    vi.advanceTimersByTime(25)
    stop()
    vi.advanceTimersByTime(1000)
    expect(onExpire).toHaveBeenCalledTimes(runs)
  })

  test('stopping from inside an update starts no other', () => {
    const update = vi.fn(() => stop())
    const stop = drive({ update }, { flushOnStop: true })
    vi.advanceTimersByTime(100)
    expect(update.mock.calls).toEqual([[16]])
  })

  test('it is stopped even if the last update throws', () => {
    const update = () => {
      throw new Error('from update')
    }
    expect(drive({ update }, { flushOnStop: true })).toThrow('from update')
    expect(vi.getTimerCount()).toBe(0)
  })

  test('bad arguments start nothing', () => {
    expect(() => drive(undefined)).toThrow('target.update must be a function, got undefined')
    expect(() => drive(new Stopwatch(), { whenHidden: 'run' })).toThrow(
      'must be "pause" or "count", got "run"',
    )
    expect(() => drive(new Stopwatch(), { interval: 0 })).toThrow(RangeError)
    expect(() => drive(new Stopwatch(), { flushOnStop: 1 })).toThrow(
      'flushOnStop must be true or false, got 1',
    )
    expect(vi.getTimerCount()).toBe(0)
  })
})

test('keeps Node alive until it is stopped, and no longer', async () => {
  const program = fileURLToPath(new URL('./fixtures/driven.ts', import.meta.url))
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', program], {
    timeout: 50_000,
  })
  expect(Number.parseFloat(stdout)).toBeGreaterThanOrEqual(199.999)
}, 60_000)
