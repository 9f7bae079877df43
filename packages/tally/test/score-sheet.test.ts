import {
  call,
  expectDamageRefused,
  SEEDED,
  testTimeLaws,
  throughJson,
  times,
} from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { SheetCounter, scoreSheet } from '../src/index.js'

const example = {
  lines: [
    { id: 'time', value: 187, each: 50 },
    { id: 'accuracy', value: 35, of: 40, full: 2000 },
    { id: 'secrets', value: 3, of: 3, perfect: 5000 },
    { id: 'hostages hit', value: 2, each: -500 },
  ],
  grades: { C: 0, S: 20_000, A: 15_000 },
  floor: 0,
}
const mark = (line) => scoreSheet({ lines: [{ id: 'line', ...line }] }).lines[0]

describe('scoreSheet', () => {
  test('gives each line, the total and the highest grade reached', () => {
    expect(scoreSheet(example)).toEqual({
      lines: [
        { id: 'time', value: 187, of: null, percent: null, points: 9350 },
        { id: 'accuracy', value: 35, of: 40, percent: 87, points: 1750 },
        { id: 'secrets', value: 3, of: 3, percent: 100, points: 5000 },
        { id: 'hostages hit', value: 2, of: null, percent: null, points: -1000 },
      ],
      total: 15_100,
      grade: 'A',
      floor: 0,
    })
  })

  test.each([
    [{ value: 999, of: 1000, perfect: 500 }, 99, 0],
    [{ value: 0, of: 0, full: 10, perfect: 500 }, 100, 510],
    [{ value: 7, of: 5, each: 1, full: 100 }, 100, 107],
    [{ value: 29, of: 100, full: 100 }, 29, 29],
    [{ value: 0.7 + 0.1, of: 0.8, perfect: 5 }, 100, 5],
    [{ value: 4.35, each: 100 }, null, 435],
    [{ value: 2.5, each: -3 }, null, -7],
    [{ value: 0, each: -3 }, null, 0],
  ])('%j is %s percent and %d points', (line, percent, points) => {
    expect(mark(line)).toMatchObject({ percent, points })
  })

  test('agrees with whole-number arithmetic', () => {
    const price = fc.integer({ min: -10_000, max: 10_000 })
    fc.assert(
      fc.property(fc.nat(3000), fc.integer({ min: 1, max: 3000 }), price, price, (value, of, each, full) => {
        const share = BigInt(Math.min(value, of))
        expect(mark({ value, of, each, full })).toMatchObject({
          percent: Number((share * 100n) / BigInt(of)),
          points: Number((BigInt(value * each * of) + BigInt(full) * share) / BigInt(of)),
        })
      }),
      { ...SEEDED, numRuns: 3000 },
    )
  })

  test('floor bounds the total, and below every grade there is none', () => {
    const options = { ...example, lines: example.lines.slice(3) }
    expect(scoreSheet(options)).toMatchObject({ total: 0, grade: 'C' })
    expect(scoreSheet({ ...options, floor: undefined })).toMatchObject({ total: -1000, grade: null })
  })

  test.each([
    [{ lines: [example.lines[0], example.lines[0]] }, 'lines[1].id must be a unique string'],
    [{ lines: [{ id: 'a', value: Number.NaN }] }, 'lines[0].value must be a finite number'],
    [{ lines: [{ id: 'a', value: -1, of: 5 }] }, 'lines[0].value must be a finite number of 0 or more'],
    [{ lines: [{ id: 'a', value: 1, perfect: 5 }] }, 'lines[0].of must be a number, for full or perfect'],
    [{ lines: [], grades: { A: '5' } }, 'grades.A must be a finite number'],
  ])('refuses %j', (options, message) => {
    expect(() => scoreSheet(options)).toThrow(message)
  })
})

describe('SheetCounter', () => {
  const value = fc.oneof(fc.nat(6), times(0, 5), fc.nat(1e9))
  const line = fc.record({ value, of: fc.nat(9), each: fc.integer({ min: -9, max: 9 }), perfect: fc.nat(99) })
  const sheets = fc
    .array(line, { maxLength: 4 })
    .map((lines) => scoreSheet({ ...example, lines: lines.map((each, id) => ({ ...each, id: `${id}` })) }))
  const view = ({ lines, total, phase, grade }) => ({ lines, total, phase, grade })
  const callbacks = (emit) => ({
    onLine: emit,
    onTick: ({ value }) => emit(value),
    onTotals: () => emit('totals'),
    onGrade: emit,
    onDone: () => emit('done'),
  })

  testTimeLaws({
    setups: fc.tuple(
      sheets,
      fc.record({ count: times(40, 300), maxRow: times(1, 900), hold: times(1, 500) }),
    ),
    create: ([sheet, timing], emit) => new SheetCounter(sheet, { timing, ...callbacks(emit) }),
    calls: fc.oneof({ weight: 15, arbitrary: call('snapshot') }, call('skip'), call('rewind')),
    view,
    watched: view,
  })

  test('ends on the sheet’s own figures, played or skipped, and never shows a total below the floor', () => {
    fc.assert(
      fc.property(sheets, fc.boolean(), (sheet, skips) => {
        const totals = [0]
        const counter = new SheetCounter(throughJson(sheet), { onTick: () => totals.push(counter.total) })
        counter.update(counter.duration - 0.001)
        expect(counter.phase).toBe('grade')
        if (skips) counter.skip()
        else counter.update(0.001)
        expect(view(counter)).toEqual({
          lines: sheet.lines,
          total: sheet.total,
          grade: sheet.grade,
          phase: 'done',
        })
        expect(Math.min(...totals)).toBe(0)
      }),
      SEEDED,
    )
  })

  test('counts a line up in value, percent and points, and keeps the grade for last', () => {
    const log = []
    const sheet = scoreSheet({ lines: [{ id: 'gems', value: 2.5, of: 5, each: 100 }], grades: { B: 0 } })
    const counter = new SheetCounter(
      sheet,
      callbacks((event) => log.push(event)),
    )
    counter.update(750)
    const { lines } = counter
    expect(view(counter)).toMatchObject({
      lines: [{ value: 2, percent: 40, points: 200 }],
      total: 200,
      grade: null,
    })
    counter.update(1)
    expect(counter.lines).toBe(lines)
    counter.update(1e4)
    expect(log).toEqual(['gems', 1, 2, 2.5, 'totals', 'B', 'done'])
    expectDamageRefused(counter, counter.snapshot(), 'maxRow')
  })
})

test('a huge value ends exact, within maxRow and on time', () => {
  for (let value = 1e10; value < 1e300; value *= 1.37) {
    const sheet = scoreSheet({ lines: [{ id: 'gold', value, each: 1 }] })
    const counter = new SheetCounter(sheet)
    counter.update(6250)
    expect([counter.duration, counter.phase, counter.total]).toEqual([6250, 'done', sheet.total])
  }
})
