import { expect, test } from 'vitest'
import * as library from '../src/index.js'

const timer = { ...library }

const { cubicBezier, steps } = timer
const GRID = Array.from({ length: 201 }, (_, index) => index / 200)
const FAMILIES = ['Quad', 'Cubic', 'Quart', 'Quint', 'Sine', 'Back', 'Bounce']

test.each(FAMILIES.flatMap((family) => ['In', 'Out', 'InOut'].map((kind) => `ease${kind}${family}`)))(
  '%s goes from exactly 0 to exactly 1, with no jump',
  (name) => {
    const values = GRID.map(timer[name])
    expect([values[0], values[200]]).toEqual([0, 1])
    expect(Math.max(...values.slice(1).map((value, index) => Math.abs(value - values[index])))).toBeLessThan(
      0.03,
    )
  },
)

// Replays depend on these.
test.each([
  ['Quad', 0.0625, 0.4375, 0.125],
  ['Cubic', 0.015625, 0.578125, 0.0625],
  ['Quart', 0.00390625, 0.68359375, 0.03125],
  ['Back', -0.0641365625, 0.8174096875, -0.09968184375],
  ['Bounce', 0.02734375, 0.47265625, 0.1171875],
])('%s has the usual values a quarter of the way', (family, ...expected) => {
  for (const [index, kind] of ['In', 'Out', 'InOut'].entries()) {
    expect(timer[`ease${kind}${family}`](0.25)).toBeCloseTo(expected[index], 14)
  }
})

const wave = (t, period) => 2 ** (10 * t - 10) * Math.cos((2 * Math.PI * (1 - t)) / period)

test.each([
  ['Quint', (t) => t ** 5],
  ['Sine', (t) => 1 - Math.cos((t * Math.PI) / 2)],
  ['Expo', (t) => 2 ** (10 * t - 10)],
  ['Circ', (t) => 1 - Math.sqrt(1 - t * t)],
  ['Elastic', (t) => wave(t, 0.3), (t) => wave(t, 0.45)],
])('%s follows its formula, from exactly 0 to exactly 1', (family, curve, half = curve) => {
  const formulas = {
    In: curve,
    Out: (t) => 1 - curve(1 - t),
    InOut: (t) => (t < 0.5 ? half(2 * t) / 2 : 1 - half(2 - 2 * t) / 2),
  }
  for (const [kind, formula] of Object.entries(formulas)) {
    const ease = timer[`ease${kind}${family}`]
    expect([ease(0), ease(1)]).toEqual([0, 1])
    for (const t of GRID.slice(1, -1)) expect(ease(t)).toBeCloseTo(formula(t), 13)
  }
})

test('steps jumps exactly at each share of the time', () => {
  for (let jump = 0; jump <= 100; jump++) expect(steps(100)(jump / 100)).toBe(jump / 100)
  expect(steps(4)(0.2499)).toBe(0)
  expect(() => steps(0)).toThrow(/^count must be/)
})

test.each([
  [0.25, 0.1, 0.25, 1],
  [0, 0, 0, 1],
  [1, 0, 1, 1],
  [0.9, -2, 0.1, 3],
  [0, 1, 1, 0],
])('cubicBezier(%d, %d, %d, %d) passes through the points of its curve', (x1, y1, x2, y2) => {
  const at = (a, b, s) => 3 * a * s * (1 - s) ** 2 + 3 * b * s ** 2 * (1 - s) + s ** 3
  const ease = cubicBezier(x1, y1, x2, y2)
  for (const s of GRID) expect(ease(at(x1, x2, s))).toBeCloseTo(at(y1, y2, s), 6)
})

test('cubicBezier refuses a curve that turns back in time', () => {
  expect(() => cubicBezier(0, 0, 1.1, 1)).toThrow('x2 must be a number from 0 to 1, got 1.1')
})
