import {
  call,
  expectDamageRefused,
  expectRefusal,
  framesUntil,
  RATES,
  SEEDED,
  testTimeLaws,
  times,
} from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { battleCity, Tally, TallyCounter } from '../src/index.js'
import released from './fixtures/released.json'
import stored from './fixtures/snapshots-v1.json'

/** A result from the two players' kills of each tank. */
function resultOf(rows, showEmptyRows = false) {
  const tally = new Tally({ ...battleCity.rules, players: 2, showEmptyRows })
  for (const [index, kills] of rows.entries()) {
    for (const [player, count] of kills.entries())
      tally.record(player, battleCity.rules.types[index].id, { count })
  }
  return tally.result()
}

const callbacks = (emit) => ({
  onRow: (type) => emit(type),
  onCount: ({ type, count, players }) => emit(`${type}${count}:${players}`),
  onTotals: () => emit('totals'),
  onBonus: ({ player, points }) => emit(`bonus${player}:${points}`),
  onDone: () => emit('done'),
})

/** `heard()` gives the events since the last call; `on` holds what to do at each. */
function logged(result, timing = {}, on = {}) {
  const log = []
  const emit = (event) => {
    log.push(event)
    on[event]?.(counter)
  }
  const counter = new TallyCounter(result, { timing, ...callbacks(emit) })
  return { counter, heard: () => log.splice(0).join(' ') }
}

const kills = fc.array(fc.tuple(fc.nat(5), fc.nat(5)), { maxLength: 4 })
const results = fc.tuple(kills, fc.boolean()).map((args) => resultOf(...args))
const timings = (time) =>
  fc.record(Object.fromEntries(Object.keys(battleCity.timing).map((name) => [name, time])))

function laws(time, ...calls) {
  testTimeLaws({
    setups: fc.tuple(results, timings(time)),
    create: ([result, timing], emit) => new TallyCounter(result, { timing, ...callbacks(emit) }),
    // Mostly a call that changes nothing, or nearly every run would be skipped.
    calls: fc.oneof({ weight: 15, arbitrary: call('snapshot') }, ...calls),
    view: ({ rows, phase }) => ({ rows, phase }),
    watched: ({ rows, phase }) => ({ rows, phase }),
  })
}

describe('with rewinds', () => laws(times(1, 500), call('skip'), call('rewind')))
describe('with times of 0', () => laws(fc.oneof(fc.constant(0), times(0, 500)), call('skip')))

test('the default pace', () => {
  const { counter, heard } = logged(
    resultOf([
      [2, 1],
      [0, 0],
      [0, 2],
    ]),
  )
  const timeline = []
  for (let ms = 1; ms <= 6000; ms++) {
    counter.update(1)
    const events = heard()
    if (events) timeline.push(`${ms} ${events} ${counter.phase}`)
  }
  expect(timeline).toEqual([
    '500 basic counting',
    '625 basic1:0,1 counting',
    '750 basic2:0 counting',
    '1250 power counting',
    '1375 power1:1 counting',
    '1500 power2:1 counting',
    '2000 totals totals',
    '2250 bonus1:1000 bonus',
    '4250 done done',
  ])
  expect(counter.duration).toBe(4250)
})

test('rows are those begun, as counted so far, and never the result itself', () => {
  const result = resultOf([
    [5, 3],
    [1, 0],
  ])
  const { counter } = logged(result)
  const full = structuredClone(result.rows)
  result.rows.pop()
  expect([counter.phase, counter.rows]).toEqual(['lead-in', []])
  counter.update(500)
  expect(counter.rows).toEqual([{ type: 'basic', kills: [0, 0], points: [0, 0] }])
  counter.update(500)
  expect(counter.rows).toEqual([{ type: 'basic', kills: [4, 3], points: [400, 300] }])
  counter.update(Number.MAX_VALUE)
  expect(counter.rows).toEqual(full)
})

test('mixed prices count up in whole points, to the exact total', () => {
  const tally = new Tally({ types: [{ id: 'saucer', points: 50 }] })
  for (const points of [50, 50, 300]) tally.record(0, 'saucer', { points })
  const shown = []
  const counter = new TallyCounter(tally.result(), { onCount: () => shown.push(counter.rows[0].points[0]) })
  counter.update(counter.duration)
  expect(shown).toEqual([133, 267, 400])
})

test('with no rows and no bonus, the phases still pass', () => {
  const { counter, heard } = logged(resultOf([]))
  counter.update(1250)
  expect([heard(), counter.phase, counter.duration]).toEqual(['totals', 'bonus', 3250])
})

test('Battle City lasts 295 + 9m frames', () => {
  fc.assert(
    fc.property(kills, (rows) => {
      const { counter } = logged(resultOf(rows, true), battleCity.timing)
      const m = rows.reduce((sum, row) => sum + Math.max(...row), 0)
      expect(framesUntil(counter, 60, () => counter.phase === 'done')).toBe(295 + 9 * m)
      expect(counter.duration).toBeCloseTo(((295 + 9 * m) * 1000) / 60, 2)
      expect(counter.rows.map((row) => row.type)).toEqual(['basic', 'fast', 'power', 'armor'])
    }),
    SEEDED,
  )
})

test.each(RATES)('at %d Hz, an hour of counting ends on the exact frame', (hz) => {
  const timing = { leadIn: 0, count: 1000 / 3, maxRow: Infinity, totals: 0, bonus: 0, hold: 0 }
  const { counter } = logged(resultOf([[10_800, 0]]), timing)
  expect(framesUntil(counter, hz, () => counter.phase === 'done')).toBe(Math.round(hz * 3600))
})

describe('skip', () => {
  const result = resultOf([
    [2, 1],
    [1, 0],
  ])

  test('at any moment runs the last three callbacks once each, and no others', () => {
    for (let ms = 0; ms <= 4500; ms += 125) {
      const { counter, heard } = logged(result)
      counter.update(ms)
      const before = heard().replace(/\s*(basic|fast)\S*/g, '')
      counter.skip()
      counter.skip()
      counter.update(9000)
      expect(`${before} ${heard()}`.trim()).toBe('totals bonus0:1000 done')
      expect([counter.phase, counter.rows]).toEqual(['done', result.rows])
    }
  })

  test('works from inside every callback', () => {
    const skip = (self) => self.skip()
    const { counter, heard } = logged(
      result,
      {},
      { basic: skip, totals: skip, 'bonus0:1000': skip, done: skip },
    )
    counter.update(9000)
    expect(heard()).toBe('basic totals bonus0:1000 done')
  })

  test('that is cut short by a throw ends at the next update, even after a restore', () => {
    const { counter } = logged(result, {}, { totals: () => expect.unreachable('from a callback') })
    expect(() => counter.skip()).toThrow('from a callback')
    const copy = logged(result)
    copy.counter.restore(counter.snapshot())
    copy.counter.update(0)
    expect(copy.heard()).toBe('bonus0:1000 done')
  })

  test('takes no longer for a trillion kills', () => {
    const { counter } = logged(resultOf([[1e12, 0]]))
    counter.skip()
    expect(counter.rows[0].kills).toEqual([1e12, 0])
  })
})

test('a callback that restores the moment before itself does not loop', () => {
  const on = {}
  const { counter, heard } = logged(resultOf([[1, 0]]), { leadIn: 0 }, on)
  const saved = counter.snapshot()
  on.basic = () => counter.restore(saved)
  counter.update(1000)
  expect(heard()).toBe('basic')
})

test('bad input changes nothing', () => {
  const result = resultOf([[5, 3]])
  expect(() => new TallyCounter(undefined)).toThrow('result must be an object, got undefined')
  expect(() => new TallyCounter(new Tally(battleCity.rules))).toThrow('result.bonus must be an array')
  expect(() => new TallyCounter({ ...result, bonus: [0] })).toThrow(
    'result.rows[0].kills.length must be 1, got 2',
  )
  expect(() => new TallyCounter(result, { timing: { hold: -1 } })).toThrow(/^timing.hold must be .*, got -1/)
  expect(() => new TallyCounter(result, { onDone: 'next' })).toThrow('onDone must be a function, got "next"')
  const { counter } = logged(result)
  expectDamageRefused(counter, stored.counter)
  for (const change of [{ stage: 5 }, { count: 6 }, { waited: -5 }, { waited: 1e6 }, { carry: 9 }]) {
    expectRefusal(counter, () => counter.restore({ ...stored.counter, ...change }), RangeError, /^snapshot\./)
  }
})

test('opens a version 1 snapshot', () => {
  const { counter, heard } = logged(resultOf([[5, 3]]))
  counter.restore(stored.counter)
  counter.update(25)
  expect(heard()).toBe('basic4:0')
})

test('times may be spread in beside the callbacks, and those in timing win', () => {
  const result = new Tally(battleCity.rules).result()
  const { duration } = new TallyCounter(result, { timing: battleCity.timing })
  expect(new TallyCounter(result, { ...battleCity.timing, onDone() {} }).duration).toBe(duration)
  expect(new TallyCounter(result, { ...battleCity.timing, timing: { hold: 0 } }).duration).toBeCloseTo(
    duration - 2000,
    6,
  )
  expect(() => new TallyCounter(result, { hold: -1 })).toThrow(/^hold must be .*, got -1/)
})

test('battleCity cannot be changed under another user of it', () => {
  for (const part of [
    battleCity,
    battleCity.timing,
    battleCity.rules,
    battleCity.rules.types,
    battleCity.rules.types[0],
  ]) {
    expect(Object.isFrozen(part)).toBe(true)
  }
})

test('a later change to the options object does nothing', () => {
  const heard = []
  const options = { onDone: () => heard.push('first') }
  const counter = new TallyCounter(new Tally(battleCity.rules).result(), options)
  options.onDone = () => heard.push('second')
  counter.skip()
  expect(heard).toEqual(['first'])
})

describe('maxRow', () => {
  test('a row of any size takes at most that long, and ends exact', () => {
    const sizes = fc.oneof(fc.nat(60), fc.nat(5000), fc.maxSafeNat())
    fc.assert(
      fc.property(sizes, sizes, times(0, 500), times(0, 3000), (first, second, count, maxRow) => {
        const result = resultOf([[first, second]], true)
        const shown = [0, 0]
        const counter = new TallyCounter(result, {
          timing: { leadIn: 0, count, maxRow },
          onCount({ players }) {
            const now = counter.rows[0].kills
            if (`${players}` !== `${[0, 1].filter((player) => now[player] > shown[player])}`)
              throw new Error('players')
            Object.assign(shown, now)
          },
        })
        counter.update(maxRow)
        expect([shown, counter.rows[0]]).toEqual([[first, second], result.rows[0]])
      }),
      { ...SEEDED, numRuns: 100 },
    )
  })

  test('it is 3 seconds by default, and off for Battle City', () => {
    const result = resultOf([[5000, 0]])
    expect(new TallyCounter(result).duration).toBe(500 + 3000 + 500 + 250 + 2000)
    expect(new TallyCounter(result, { timing: battleCity.timing }).duration).toBeGreaterThan(5000 * 150)
  })

  test('a counter that 0.1.0 saved in the middle of a long row goes on as it did', () => {
    const counter = new TallyCounter(released.result)
    counter.restore(released.counter)
    expect(counter.duration).toBe(released.duration)
    for (const { dt, ...expected } of released.later) {
      counter.restore(JSON.parse(JSON.stringify(counter.snapshot())))
      counter.update(dt)
      expect({ phase: counter.phase, rows: counter.rows }).toEqual(expected)
    }
  })
})

test('rows is the same array until a figure changes', () => {
  const { counter } = logged(resultOf([[3, 0]]))
  counter.update(630)
  const { rows } = counter
  counter.update(10)
  expect(counter.rows).toBe(rows)
  counter.update(125)
  expect([rows[0].kills[0], counter.rows[0].kills[0]]).toEqual([1, 2])
})
