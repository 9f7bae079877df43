import { expectDamageRefused, expectRefusal, SEEDED, throughJson } from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { battleCity, Tally } from '../src/index.js'
import released from './fixtures/released.json'
import stored from './fixtures/snapshots-v1.json'

const types = [
  { id: 'basic', points: 100 },
  { id: 'fast', points: 200 },
]

function withKills(kills, options = {}) {
  const tally = new Tally({ types, ...options, players: kills.length })
  for (const [player, count] of kills.entries()) tally.record(player, 'fast', { count })
  return tally
}

test('gives a row for each type that a player destroyed', () => {
  expect(withKills([5, 3]).result()).toEqual({
    rows: [{ type: 'fast', kills: [5, 3], points: [1000, 600] }],
    kills: [5, 3],
    points: [1000, 600],
    bonus: [1000, 0],
    unclaimed: 0,
  })
})

test('kills by the world earn nothing and are only unclaimed', () => {
  const tally = withKills([3, 2])
  expect(tally.record(null, 'basic')).toBe(0)
  expect(tally.result()).toMatchObject({ rows: [{ type: 'fast' }], kills: [3, 2], unclaimed: 1 })
})

test('rows keep the order of the types, and showEmptyRows shows them all', () => {
  const tally = withKills([1], { showEmptyRows: true })
  expect(tally.result().rows.map((row) => row.kills)).toEqual([[0], [1]])
})

test('a kill can have its own price', () => {
  const tally = new Tally({ types })
  expect([tally.record(0, 'fast'), tally.record(0, 'fast', { count: 3, points: 150 })]).toEqual([200, 450])
  expect(tally.result()).toMatchObject({ kills: [4], points: [650] })
})

test('an id may be any string', () => {
  const tally = new Tally({
    types: [
      { id: '__proto__', points: 1 },
      { id: '', points: -5 },
    ],
  })
  expect([tally.record(0, '__proto__'), tally.record(0, '')]).toEqual([1, -5])
  expectRefusal(tally, () => tally.record(0, 'toString'), RangeError, 'type must be')
})

test('results and snapshots share nothing with the tally, and reset empties it', () => {
  const tally = withKills([5, 3])
  const saved = tally.snapshot()
  tally.restore(saved)
  tally.result().rows[0].kills[0] = 99
  tally.record(0, 'fast')
  expect([tally.result().kills, saved.rows[1].kills]).toEqual([
    [6, 3],
    [5, 3],
  ])
  tally.record(null, 'fast')
  tally.reset()
  expect(tally.result()).toEqual({ rows: [], kills: [0, 0], points: [0, 0], bonus: [0, 0], unclaimed: 0 })
})

describe('the bonus', () => {
  test.each([
    ['needs a rival', [5], {}, {}, [0]],
    ['needs a sole leader', [4, 1, 4], {}, {}, [0, 0, 0]],
    ['allows a tie below the leader', [1, 1, 4, 0], { bonus: 50 }, {}, [0, 0, 50, 0]],
    ['needs a kill', [0, 0], {}, {}, [0, 0]],
    ['is lost at game over', [5, 3], {}, { gameOver: true }, [0, 0]],
    ['needs everyone alive by default', [5, 3], {}, { alive: [true, false] }, [0, 0]],
    [
      'of Battle City allows the other to be out',
      [5, 3],
      battleCity.rules,
      { alive: [true, false] },
      [1000, 0],
    ],
    ['of Battle City needs a living leader', [5, 3], battleCity.rules, { alive: [false, true] }, [0, 0]],
  ])('%s', (_, kills, options, ending, bonus) => {
    expect(withKills(kills, options).result(ending).bonus).toEqual(bonus)
  })

  test('goes by kills, not points', () => {
    const tally = withKills([2, 0])
    tally.record(1, 'basic', { count: 3 })
    expect(tally.result()).toMatchObject({ points: [400, 300], bonus: [0, 1000] })
  })
})

test('the totals are what record returned, through a snapshot at any point', () => {
  const kill = fc.tuple(
    fc.option(fc.nat(4)),
    fc.constantFrom('basic', 'fast'),
    fc.record({ count: fc.nat(5), points: fc.integer({ min: -50, max: 300 }) }, { requiredKeys: [] }),
    fc.boolean(),
  )
  fc.assert(
    fc.property(fc.array(kill, { size: 'medium' }), (kills) => {
      let tally = new Tally({ types, players: 5 })
      const expected = { kills: [0, 0, 0, 0, 0], points: [0, 0, 0, 0, 0], unclaimed: 0 }
      for (const [player, type, options, reload] of kills) {
        const earned = tally.record(player, type, options)
        if (player === null) expected.unclaimed += options.count ?? 1
        else {
          expected.kills[player] += options.count ?? 1
          expected.points[player] += earned
        }
        if (!reload) continue
        const saved = throughJson(tally.snapshot())
        tally = new Tally({ types, players: 5 })
        tally.restore(saved)
      }
      expect(tally.result()).toMatchObject(expected)
    }),
    SEEDED,
  )
})

describe('bad input', () => {
  test.each([
    [undefined, TypeError, 'options must be an object, got undefined'],
    [{}, TypeError, 'types must be an array, got undefined'],
    [{ types: ['basic'] }, TypeError, 'types[0] must be an object, got "basic"'],
    [{ types: [...types, types[0]] }, RangeError, 'types[2].id must be a unique string, got "basic"'],
    [{ types: [{ id: 'a' }] }, TypeError, 'types[0].points must be a finite number, got undefined'],
    [{ types, players: 1e9 }, RangeError, 'players must be a whole number from 1 to 10000, got 1000000000'],
    [{ types, bonus: -1 }, RangeError, 'bonus must be'],
    [{ types, bonusNeeds: 'all' }, RangeError, 'bonusNeeds must be "all-alive" or "leader-alive", got "all"'],
    [{ types, showEmptyRows: 1 }, TypeError, 'showEmptyRows must be true or false, got 1'],
  ])('the options %j', (options, type, message) => {
    expect(() => new Tally(options)).toThrow(type)
    expect(() => new Tally(options)).toThrow(message)
  })

  test('changes nothing', () => {
    const tally = withKills([1, 2])
    const refuse = (...rest) => expectRefusal(tally, ...rest)
    refuse(() => tally.record(2, 'fast'), RangeError, 'player must be a whole number from 0 to 1, got 2')
    refuse(() => tally.record(undefined, 'fast'), TypeError, 'player must be')
    refuse(() => tally.record(null, 'slow'), RangeError, 'type must be "basic" or "fast", got "slow"')
    refuse(() => tally.record(0, 'fast', 3), TypeError, 'options must be an object, got 3')
    refuse(() => tally.record(0, 'fast', { count: 1.5 }), RangeError, 'count must be')
    refuse(() => tally.record(0, 'fast', { points: Number.NaN }), RangeError, 'points must be')
    refuse(() => tally.result({ alive: [true] }), RangeError, 'alive.length must be 2, got 1')
    refuse(() => tally.result({ alive: [3, 0] }), TypeError, 'alive[0] must be true or false, got 3')
    refuse(() => tally.restore(withKills([1, 2, 3]).snapshot()), RangeError, 'snapshot.rows[0].kills')
    refuse(
      () => tally.restore(withKills([1, 2], battleCity.rules).snapshot()),
      RangeError,
      'snapshot.rows.length must be 2, got 4',
    )
    refuse(
      () => tally.restore(withKills([1, 2], { types: types.toReversed() }).snapshot()),
      RangeError,
      '.type',
    )
    expectDamageRefused(tally, stored.tally)
  })
})

test('opens a version 1 snapshot', () => {
  const tally = new Tally({ types, players: 2 })
  tally.restore(stored.tally)
  expect(tally.result()).toMatchObject({ kills: [5, 3], points: [1000, 600], unclaimed: 2 })
})

describe('a kill that costs points', () => {
  const types = [
    { id: 'grub', points: 100 },
    { id: 'hostage', points: -500 },
  ]

  test.each([
    ['hostage', {}],
    ['grub', { points: -1 }],
  ])('is no kill for the bonus, as a %s with %j, after a restore too', (type, options) => {
    const [tally, copy] = [0, 1].map(() => new Tally({ players: 2, types }))
    tally.record(0, 'grub', { count: 2 })
    tally.record(0, type, { count: 4, ...options })
    tally.record(1, 'grub', { count: 3 })
    copy.restore(JSON.parse(JSON.stringify(tally.snapshot())))
    for (const each of [tally, copy]) expect(each.result()).toMatchObject({ kills: [6, 3], bonus: [0, 1000] })
    tally.reset()
    tally.record(0, 'grub')
    expect(tally.result().bonus).toEqual([1000, 0])
  })

  test('is found in a snapshot from 0.1.0', () => {
    const tally = new Tally({ players: 2, types })
    tally.restore(released.tally)
    expect(tally.result()).toEqual(released.result)
    tally.record(1, 'grub', { count: 999 })
    expect(tally.result().bonus).toEqual([1000, 0])
  })
})
