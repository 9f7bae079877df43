import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as library from '../src/index.js'
import pinned from './fixtures/maths.json'
import { mathsOutputs } from './maths-outputs.js'

const maths = { ...library }
const RUNS = { seed: 754, numRuns: 20_000 }
const UNARY = ['sin', 'cos', 'tan', 'exp', 'log']
const BINARY = ['atan2', 'hypot', 'pow']

const any = fc.double({ noNaN: true, noDefaultInfinity: true })
/** Spread evenly, where `fc.double` mostly gives tiny numbers. */
const even = (max) => fc.integer({ min: -(2 ** 50), max: 2 ** 50 }).map((count) => (count / 2 ** 50) * max)
const quarterTurns = fc.integer({ min: -63_000, max: 63_000 }).map((count) => (count * Math.PI) / 2)
const angles = fc.oneof(even(7), even(100_000), quarterTurns, fc.double({ min: -1, max: 1, noNaN: true }))
const nearOne = even(0.5).map((offset) => 1 + offset)
/** A power that takes its base anywhere from 1e-300 to 1e300. */
const powers = fc
  .tuple(fc.oneof(nearOne, any.map(Math.abs)), even(690))
  .map(([base, to]) => [base, to / Math.log(base)])

test.each([
  ['sin', fc.tuple(angles), 1],
  ['cos', fc.tuple(angles), 1],
  ['tan', fc.tuple(angles), 0],
  ['exp', fc.tuple(fc.oneof(even(1), even(760), any)), 0],
  ['log', fc.tuple(fc.oneof(nearOne, even(1e6), any)), 0],
  ['atan2', fc.oneof(fc.tuple(even(9), even(9)), fc.tuple(any, any)), 0],
  ['hypot', fc.oneof(fc.tuple(even(9), even(9)), fc.tuple(any, any)), 0],
  ['pow', fc.oneof(powers, fc.tuple(even(9), fc.integer({ min: -99, max: 99 })), fc.tuple(any, any)), 0],
])("%s is within 1e-13 of Math's", (name, inputs, leastScale) => {
  fc.assert(
    fc.property(inputs, (args) => {
      const [ours, theirs] = [maths[name](...args), Math[name](...args)]
      const scale = Math.max(leastScale, Math.abs(theirs), 1e-300)
      return Object.is(ours, theirs) || (scale < Infinity && Math.abs(ours - theirs) <= 1e-13 * scale)
    }),
    RUNS,
  )
})

test("zeros, infinities and NaN get Math's answers", () => {
  const special = [0, -0, Infinity, -Infinity, Number.NaN]
  for (const x of special) {
    for (const name of UNARY) expect([name, x, maths[name](x)]).toEqual([name, x, Math[name](x)])
    for (const y of [...special, 1, -1, 0.5, -0.5, 2, -2, 3, -3]) {
      for (const args of [
        [x, y],
        [y, x],
      ]) {
        for (const name of BINARY)
          expect([name, args, maths[name](...args)]).toEqual([name, args, Math[name](...args)])
      }
    }
  }
})

test('a power of whole numbers is exact', () => {
  for (let base = -300; base <= 300; base++) {
    for (let power = 0; power < 60; power++) {
      const exact = Number(BigInt(base) ** BigInt(power))
      if (Number.isSafeInteger(exact)) expect(maths.pow(base, power)).toBe(exact)
    }
  }
})

test('the sine of any angle is within -1 and 1', () => {
  fc.assert(
    fc.property(any, (angle) => Math.abs(maths.sin(angle) ** 2 + maths.cos(angle) ** 2 - 1) < 1e-14),
    RUNS,
  )
})

// Replays depend on these. Changing the fixture is a major release.
test('each function gives the bits that it has always given', () => {
  expect(mathsOutputs(maths)).toEqual(pinned)
})
