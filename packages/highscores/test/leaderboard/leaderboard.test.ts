import AsyncDatabase from 'libsql/promise'
import { afterEach, expect, test, vi } from 'vitest'
import { Leaderboard, memoryRanks } from '../../src/leaderboard.js'
import { redis, redisRanks } from '../../src/redis.js'
import { sqliteRanks } from '../../src/sqlite.js'

const open = (options) => new Leaderboard({ name: 'main', store: memoryRanks(), ...options })
const ada = { player: 'ada', name: 'ADA', score: 1 }
afterEach(() => vi.useRealTimers())

test('has the documented defaults', async () => {
  vi.useFakeTimers({ now: 5000 })
  const board = open()
  for (let score = 0; score < 20; score++) await board.submit({ player: `p${score}`, name: ' P ', score })
  expect(await board.submit({ player: 'p19', name: 'P', score: 1 })).toEqual({
    all: { rank: 1, score: 19, total: 20, improved: false },
  })
  const { entries } = await board.top()
  expect(entries).toHaveLength(10)
  expect(entries[1]).toEqual({ rank: 2, player: 'p18', name: 'P', score: 18, date: 5000 })
  expect((await board.around('p10')).entries).toHaveLength(11)
  expect(await board.rankOf(19)).toBe(2)
  expect(`${board}`).toBe('[object Leaderboard]')
  expect(vi.getTimerCount()).toBe(0)
})

test.each([
  [{ name: '' }, RangeError],
  [{ name: 'x'.repeat(129) }, RangeError],
  [{ name: undefined }, TypeError],
  [{ store: {} }, TypeError],
  [{ order: 'high' }, RangeError],
  [{ keep: 'max' }, RangeError],
  [{ ties: 'last' }, RangeError],
  [{ tieBreak: 'fastest' }, RangeError],
  [{ tieBreak: 'lowest', keep: 'sum' }, RangeError],
  [{ season: undefined, periods: ['season'] }, TypeError],
  [{ periods: [] }, RangeError],
  [{ periods: ['year'] }, RangeError],
  [{ periods: 'day' }, TypeError],
  [{ timeZone: 'Mars/Olympus' }, RangeError],
  [{ history: -1 }, RangeError],
  [{ timeout: 2 ** 31 }, RangeError],
  [{ now: 5 }, TypeError],
])('refuses the option %j', (options, kind) => {
  expect(() => open(options)).toThrow(kind)
  expect(() => open(options)).toThrow(new RegExp(`^${Object.keys(options)[0]}`))
})

test.each([undefined, null, '5', Infinity])(
  'a board with a tie-break refuses %j, and others ignore it',
  async (tieBreak) => {
    await expect(open({ tieBreak: 'lowest' }).submit({ ...ada, tieBreak })).rejects.toThrow(
      'tieBreak must be',
    )
    expect((await open().submit({ ...ada, tieBreak })).all.rank).toBe(1)
  },
)

test.each([
  ['submit', [{ ...ada, details: 'x'.repeat(511) }], 'details'],
  ['remove', ['ada', { period: 'day' }], 'period'],
  ['remove', ['ada', null], 'options'],
  ['submit', [{ ...ada, player: '👾'.repeat(129) }], 'player'],
  ['submit', [{ ...ada, player: 7 }], 'player'],
  ['submit', [{ ...ada, name: ' ' }], 'name'],
  ['submit', [{ ...ada, score: Infinity }], 'score'],
  ['submit', [{ ...ada, score: '1' }], 'score'],
  ['submit', [{ ...ada, data: 'x'.repeat(262_144) }], 'data'],
  ['submit', [{ ...ada, id: '' }], 'id'],
  ['submit', [{ ...ada, at: new Date() }], 'at'],
  ['top', [{ limit: 1001 }], 'limit'],
  ['top', [{ offset: -1 }], 'offset'],
  ['top', [{ period: 'day' }], 'period'],
  ['top', [{ ago: -1 }], 'ago'],
  ['top', [{ ago: 0.5 }], 'ago'],
  ['top', [{ ago: 1 }], 'ago'],
  ['top', ['all'], 'options'],
  ['around', ['ada', { distance: 501 }], 'distance'],
  ['among', [Array(1001).fill('ada')], 'players.length'],
  ['among', [['ada', null]], 'players[1]'],
  ['get', [undefined], 'player'],
  ['rankOf', [NaN], 'score'],
  ['rename', ['ada', 'A\nB'], 'name'],
  ['remove', [''], 'player'],
  ['begin', ['ada', { age: -1 }], 'age'],
  ['recall', ['ada'], 'id'],
])('%s rejects a bad argument (%#), and changes nothing', async (method, values, name) => {
  const board = open()
  await expect(board[method](...values)).rejects.toThrow(`${name} must be`)
  expect((await board.top()).total).toBe(0)
})

test('a clock that gives no time is refused, and so deletes nothing', async () => {
  await expect(open({ now: () => NaN }).submit(ada)).rejects.toThrow('now() must be')
})

test('a store that is silent or fails makes the call reject', async () => {
  const through = (evaluate) => open({ store: redisRanks({ hGetAll() {}, eval: evaluate }), timeout: 20 })
  await expect(through(() => new Promise(() => {})).submit(ada)).rejects.toThrow('timed out after 20 ms')
  const cause = new TypeError('no route')
  await expect(through(() => Promise.reject(cause)).top()).rejects.toMatchObject({
    name: 'RankStoreError',
    cause,
  })
})

test('the stores refuse what is not a database or a client', () => {
  expect(() => sqliteRanks('scores.db')).toThrow('database must be')
  expect(() => redisRanks(Promise.resolve())).toThrow('client must be')
})

test('a client that only looks like ioredis is refused by name', () => {
  const methods = { hgetall() {}, hset() {}, hdel() {}, eval() {} }
  for (const [client, name] of [
    [{ ...methods, createScript() {} }, 'Upstash'],
    [{ ...methods, hset(_key, _fields) {} }, 'Upstash'],
    [{ ...methods, HGETALL() {} }, 'redis 3'],
    [{ ...methods, eval: undefined }, 'ioredis'],
  ]) {
    expect(() => redis(client, 'main', { volatile: true })).toThrow(name)
    expect(() => redisRanks(client)).toThrow(name)
  }
})

test('a database that answers later is refused by name', () => {
  const all = vi.fn(async () => ({ results: [] }))
  expect(() => sqliteRanks({ prepare: () => ({ first() {}, all }), exec() {} })).toThrow('D1')
  expect(all).not.toHaveBeenCalled()
  expect(() => sqliteRanks({ prepare: () => ({ all }), exec() {} })).toThrow('answers later')
  expect(() => sqliteRanks(new AsyncDatabase(':memory:'))).toThrow('libsql/promise')
})
