import { SEEDED } from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatTime } from '../src/index.js'

test.each([
  [0, {}, '0:00'],
  [0.001, {}, '0:01'],
  [119_600, {}, '2:00'],
  [119_600, { round: 'down' }, '1:59'],
  [3_599_000, {}, '59:59'],
  [3_599_001, {}, '1:00:00'],
  [360_061_000, {}, '100:01:01'],
  [61_239, { decimals: 2, round: 'down' }, '1:01.23'],
  [61_231, { decimals: 2 }, '1:01.24'],
  [59_999, { decimals: 1 }, '1:00.0'],
  [1005, { decimals: 3 }, '0:01.005'],
  [1.001, { decimals: 6 }, '0:00.001001'],
  [1000.0000000001, {}, '0:01'],
  [999.9999999999, { round: 'down' }, '0:01'],
])('%d with %j is %s', (ms, options, text) => {
  expect(formatTime(ms, options)).toBe(text)
})

test('the text reads back as the time, rounded the way that was asked', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 0, max: 3 }),
      fc.constantFrom('up', 'down'),
      (ms, decimals, round) => {
        const text = formatTime(ms, { decimals, round })
        expect(text).toMatch(/^([1-5]?\d|[1-9]\d*:[0-5]\d):[0-5]\d(\.\d+)?$/)
        const read = Math.round(
          text.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0) * 1000,
        )
        const error = round === 'up' ? read - ms : ms - read
        expect(error).toBeGreaterThanOrEqual(0)
        expect(error).toBeLessThan(10 ** (3 - decimals))
      },
    ),
    SEEDED,
  )
})

test.each([
  [-2e12, {}, 'ms must be a number from -1000000000000 to 1000000000000, got -2000000000000'],
  [Number.NaN, {}, 'got NaN'],
  [1, { decimals: 7 }, 'decimals must be a whole number from 0 to 6, got 7'],
  [1, { round: 'nearest' }, 'round must be "up" or "down", got "nearest"'],
  [1, 2, 'options must be an object, got 2'],
])('%d with %j is refused', (ms, options, message) => {
  expect(() => formatTime(ms, options)).toThrow(message)
})

test.each([
  [-65_000, {}, '-1:05'],
  [-1, {}, '-0:01'],
  [-999, { round: 'down' }, '0:00'],
  [-0, {}, '0:00'],
  [-3_661_239, { decimals: 2, round: 'down' }, '-1:01:01.23'],
])('the negative time %d with %j is %s', (ms, options, text) => {
  expect(formatTime(ms, options)).toBe(text)
})
