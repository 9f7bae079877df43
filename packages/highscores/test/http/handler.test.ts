import { createHash } from 'node:crypto'
import { inspect } from 'node:util'
import { expect, test, vi } from 'vitest'
import { Leaderboard, memoryRanks } from '../../src/leaderboard.js'
import { redisRanks } from '../../src/redis.js'
import { leaderboardHandler, Refusal } from '../../src/server.js'

const SECRET = 'a-secret-of-some-length'
const PLAYER = createHash('sha256').update(SECRET).digest('hex').slice(0, 32)
const score = { board: 'main', name: 'ADA', score: 5 }

function setUp(options = {}, store = memoryRanks()) {
  const board = new Leaderboard({ name: 'main', store, keep: 'sum', periods: ['all', 'day'] })
  const onError = vi.fn()
  const handle = leaderboardHandler({
    boards: [board],
    accept: (claim) => claim,
    onError,
    ...options,
  })
  async function call(path, body, init = {}) {
    const headers = { authorization: `Bearer ${SECRET}`, 'content-type': 'application/json', ...init.headers }
    const sent = body?.constructor === Object ? JSON.stringify(body) : body
    const reply = await handle(
      new Request(`http://127.0.0.1/any/path/${path}`, {
        method: body ? 'POST' : 'GET',
        body: sent,
        duplex: 'half',
        ...init,
        headers,
      }),
    )
    const text = await reply.text()
    expect(text + inspect(onError.mock.calls, { depth: 9 })).not.toContain(SECRET)
    return { status: reply.status, headers: Object.fromEntries(reply.headers), ...(text && JSON.parse(text)) }
  }
  return { board, call, onError }
}

test('serves each documented route', async () => {
  const { board, call } = setUp()
  await board.submit({ player: 'b o', name: '<b>', score: 9 })
  const standing = { rank: 2, score: 5, total: 2, improved: true }
  expect((await call('submit', score)).standings).toEqual({ all: standing, day: standing })
  expect(await call('rename', { board: 'main', name: ' EVE ' })).toMatchObject({ status: 200, name: 'EVE' })
  const entries = [{ rank: 2, player: PLAYER, name: 'EVE', score: 5 }]
  expect(await call('top?board=main&offset=1&limit=1&period=day')).toMatchObject({ entries, total: 2 })
  expect(await call('top?board=main&period=day&at=0')).toMatchObject({ entries: [], total: 0 })
  await board.submit({ player: 'cy', name: 'CY', score: 1, at: Date.now() - 86_400_000 })
  expect((await call('top?board=main&period=day&ago=1')).entries).toMatchObject([{ player: 'cy' }])
  expect(await call(`around?board=main&player=${PLAYER}&distance=0`)).toMatchObject({ entries })
  expect(await call('among', { board: 'main', players: [PLAYER, 'nobody'] })).toMatchObject({ entries })
  expect(await call('get?board=main&player=b+o')).toMatchObject({
    entry: { name: '<b>' },
    headers: { 'content-type': 'application/json', 'x-content-type-options': 'nosniff' },
  })
  expect((await call('get?board=main&player=123')).entry).toBeNull()
})

const notUtf8 = Buffer.from(JSON.stringify({ ...score, name: 'Zoë' }), 'latin1')

test.each(
  [
    [400, 'not-json', 'submit', `{"secret": ${SECRET}`],
    [400, 'not-json', 'submit', 'null'],
    [400, 'not-json', 'submit', '[]'],
    [400, 'not-json', 'submit', notUtf8],
    [400, 'invalid', 'submit', { ...score, board: undefined }],
    [400, 'invalid', 'submit', { ...score, score: '5' }],
    [400, 'invalid', 'submit', '{"board":"main","name":"A","score":1e999}'],
    [400, 'invalid', 'submit', { ...score, name: '\u202e' }],
    [400, 'invalid', 'submit', { ...score, id: 5 }],
    [400, 'invalid', 'submit', { ...score, data: 'x'.repeat(262_143) }],
    [
      400,
      'invalid',
      'submit',
      `{"board":"main","name":"A","score":1,"data":${'['.repeat(40_000)}${']'.repeat(40_000)}}`,
    ],
    [400, 'invalid', 'rename', { board: 'main' }],
    [400, 'invalid', 'among', { board: 'main', players: 'ada' }],
    [400, 'invalid', 'top?board=main&limit=1001'],
    [400, 'invalid', 'top?board=main&offset='],
    [400, 'invalid', 'top?board=main&period=week'],
    [400, 'invalid', 'around?board=main'],
    [401, 'unidentified', 'submit', score, { headers: { authorization: '' } }],
    [401, 'unidentified', 'rename', score, { headers: { authorization: 'Bearer short' } }],
    [401, 'unidentified', 'submit', { ...score, player: 'someone-else' }],
    [404, 'unknown-board', 'submit', { ...score, board: '__proto__' }],
    [404, 'unknown-route', 'remove', score],
    [404, 'unknown-route', 'constructor'],
    [405, 'wrong-method', 'submit?board=main'],
    [405, 'wrong-method', 'get', score, { method: 'DELETE' }],
    [413, 'too-large', 'submit', { ...score, data: 'x'.repeat(384 * 1024) }],
    [415, 'not-json', 'submit', score, { headers: { 'content-type': 'text/plain' } }],
  ].map((row) => [row[0], row[1], row.slice(2)]),
)('answers %i %s, and stores nothing (%#)', async (status, code, request) => {
  const accept = vi.fn()
  const { board, call, onError } = setUp({ accept })
  expect(await call(...request)).toMatchObject({ status, code, error: expect.any(String) })
  expect((await board.top()).total).toBe(0)
  expect([...accept.mock.calls, ...onError.mock.calls]).toEqual([])
})

test('takes a body with a byte order mark and a charset', async () => {
  const headers = { 'content-type': 'Application/JSON; charset=utf-8' }
  expect((await setUp().call('submit', `\ufeff${JSON.stringify(score)}\r\n`, { headers })).status).toBe(200)
})

test('stops reading an endless body', async () => {
  let chunks = 0
  const body = new ReadableStream({
    pull(stream) {
      chunks++
      stream.enqueue(Buffer.alloc(10_000, ' '))
    },
  })
  expect((await setUp().call('submit', body)).status).toBe(413)
  expect(chunks).toBeLessThan(45)
})

test('stores what accept gives, takes no time from the caller, and skips accept for a known id', async () => {
  const at = Date.now() - 86_400_000
  const accept = vi.fn(async () => ({ score: 2, name: 'CHECKED', data: undefined, at }))
  const { board, call } = setUp({ accept })
  const body = { ...score, id: 'run', data: [1], at: 0 }
  const first = await call('submit', body)
  expect(await call('submit', body)).toEqual(first)
  expect(accept.mock.calls).toEqual([
    [{ ...score, player: PLAYER, data: [1], age: 0, today: board.periodAt('day') }, expect.any(Request)],
  ])
  expect(await board.get(PLAYER, { period: 'day', at })).toEqual({
    rank: 1,
    player: PLAYER,
    name: 'CHECKED',
    score: 2,
    date: at,
  })
})

test.each([
  [new Refusal('too good'), { status: 422, error: 'too good', code: 'refused' }],
  [
    new Refusal('slow down', { status: 429, retryAfter: 7 }),
    { status: 429, headers: { 'retry-after': '7' } },
  ],
  [new TypeError('private'), { status: 500, error: 'the server failed' }],
])('when accept throws %s', async (error, reply) => {
  const { board, call, onError } = setUp({ accept: () => Promise.reject(error) })
  expect(await call('submit', score)).toMatchObject(reply)
  expect(onError.mock.calls).toEqual(error instanceof Refusal ? [] : [[error]])
  expect((await board.top()).total).toBe(0)
})

test.each([undefined, true, {}, { score: NaN }, { score: 1, name: '' }, { score: 1, at: 'today' }])(
  'accept giving %j is the fault of the server',
  async (accepted) => {
    const { call, onError } = setUp({ accept: () => accepted })
    expect((await call('submit', score)).status).toBe(500)
    expect(onError.mock.lastCall[0].message).toContain('accept')
  },
)

test.each([
  [undefined, 9000],
  [1000, 9000],
  [1e15, 9000],
  [-1, undefined],
  ['1000', undefined],
  [null, undefined],
])('a score of age %j gets the date %j: no caller can write to a finished day', async (age, date) => {
  const board = new Leaderboard({ name: 'main', store: memoryRanks(), now: () => 9000 })
  const { call } = setUp({ boards: [board], accept: (claim) => claim })
  expect((await call('submit', { ...score, age, at: 1 })).status).toBe(date === undefined ? 400 : 200)
  expect((await board.get(PLAYER))?.date).toBe(date)
})

test('acceptName judges submits and renames', async () => {
  const acceptName = ({ name }) => name === 'RUDE' && Promise.reject(new Refusal('not that name'))
  const { board, call } = setUp({ acceptName })
  await call('submit', score)
  for (const route of ['submit', 'rename'])
    expect((await call(route, { ...score, name: 'RUDE' })).status).toBe(422)
  expect(await board.get(PLAYER)).toMatchObject({ name: 'ADA', score: 5 })
})

test('with no acceptName, accept judges a rename, and only its name is used', async () => {
  const accept = vi.fn(({ name, score }) => {
    if (name === 'VILE') throw new Refusal('not that name')
    return { score, name: name.replace('RUDE', '****') }
  })
  const { board, call } = setUp({ accept })
  expect(await call('rename', { ...score, name: 'RUDE' })).toMatchObject({ status: 409, code: 'no-score' })
  expect(accept).not.toHaveBeenCalled()
  await call('submit', { ...score, data: [1] })
  expect(await call('rename', { board: 'main', name: 'MR RUDE' })).toMatchObject({
    status: 200,
    name: 'MR ****',
  })
  expect(accept.mock.lastCall[0]).toEqual({
    today: board.periodAt('day'),
    ...score,
    player: PLAYER,
    name: 'MR RUDE',
    data: [1],
    age: 0,
  })
  expect((await call('rename', { board: 'main', name: 'VILE' })).status).toBe(422)
  expect(await board.get(PLAYER)).toMatchObject({ name: 'MR ****', score: 5 })
})

test('answers 503 while the store is down, without its details', async () => {
  const { call, onError } = setUp(
    {},
    redisRanks({ hGetAll() {}, eval: () => Promise.reject(new TypeError('private')) }),
  )
  for (const request of [
    ['submit', score],
    ['submit', { ...score, id: 'a' }],
    ['rename', score],
    ['top?board=main'],
  ]) {
    expect(await call(...request)).toMatchObject({
      status: 503,
      error: expect.not.stringContaining('private'),
    })
  }
  expect(onError).toHaveBeenCalledTimes(4)
})

test.each([false, true])('with shareData %s', async (shareData) => {
  const { call } = setUp({ shareData, accept: ({ score }) => ({ score }) })
  await call('submit', { ...score, data: 0 })
  const dataFor = async (headers) =>
    (await call(`get?board=main&player=${PLAYER}`, undefined, { headers })).entry.data
  expect(await dataFor({})).toBe(0)
  for (const authorization of ['', `Bearer ${PLAYER}`])
    expect(await dataFor({ authorization })).toBe(shareData ? 0 : undefined)
})

test('with identify, a secret is no identity', async () => {
  const { call } = setUp({ identify: async ({ headers }) => headers.get('x-user') })
  expect((await call('submit', score)).status).toBe(401)
  await call('submit', score, { headers: { 'x-user': 'ada' } })
  expect((await call('top?board=main')).entries).toMatchObject([{ player: 'ada' }])
})

test('only the listed origins may read replies, errors included', async () => {
  const allowed = async (origins, origin) =>
    (await setUp({ origins }).call('submit', 'bad', { headers: { origin } })).headers[
      'access-control-allow-origin'
    ]
  expect(await allowed(undefined, 'https://my.game')).toBeUndefined()
  expect(await allowed(['https://My.Game/'], 'https://my.game')).toBe('https://my.game')
  expect(await allowed(['https://my.game'], 'https://my.game.example')).toBeUndefined()
  expect(await allowed(['capacitor://localhost'], 'null')).toBeUndefined()
  expect(await allowed(['*'], 'null')).toBe('null')
})

test("a subclass's submit sees each score, and a removal still holds", async () => {
  class Doubling extends Leaderboard {
    async submit(entry) {
      if (entry.score === 13) await this.remove(entry.player)
      return super.submit({ ...entry, score: entry.score * 2 })
    }
  }
  const { call } = setUp({ boards: [new Doubling({ name: 'main', store: memoryRanks() })] })
  expect((await call('submit', score)).standings.all.score).toBe(10)
  expect((await call('submit', { ...score, score: 13 })).status).toBe(409)
})

test('refuses bad options', () => {
  const { board } = setUp()
  for (const options of [
    { accept: undefined },
    { boards: [board, board] },
    { boards: ['main'] },
    { origins: ['my.game'] },
    { shareData: 1 },
  ]) {
    expect(() => setUp(options)).toThrow(Object.keys(options)[0])
  }
  expect(() => new Refusal('no', { status: 200 })).toThrow(RangeError)
})
