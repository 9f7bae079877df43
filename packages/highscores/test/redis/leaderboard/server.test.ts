import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { startRedis } from '@retro/core/testing/redis-server'
import { RESP_TYPES } from 'redis'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Leaderboard, memoryRanks } from '../../../src/leaderboard.js'
import { redisKeyPrefix, redisRanks } from '../../../src/redis.js'
import { expectFixture, expectLongFixture, fillFixture } from '../../leaderboard/support/format-1.js'
import { killTest } from '../../leaderboard/support/kill-test.js'
import { move } from '../../leaderboard/support/move.js'
import { clients } from '../../support/redis-clients.js'
import { eventually, host } from './cluster.js'

const ada = { player: 'ada', name: 'ADA', score: 1 }
// With `everysec`, Redis may hold a write back while a slow disk syncs.
const SYNCED = ['--appendfsync', 'always']

async function newServer(...settings) {
  const server = await startRedis(...settings)
  onTestFinished(server.dispose)
  return server
}

async function openOn(port, kind = 'redis', clientOptions = {}) {
  const { client, send, close } = await clients[kind](port, clientOptions)
  onTestFinished(close)
  const open = (options, storeOptions) =>
    new Leaderboard({
      name: 'main',
      keep: 'sum',
      timeout: 60_000,
      store: redisRanks(client, storeOptions),
      ...options,
    })
  return { client, send, open, board: open() }
}

async function setUp(kind, ...settings) {
  const server = await newServer(...settings)
  return { server, ...(await openOn(server.port, kind)) }
}

async function contents(send) {
  const readers = { hash: ['HGETALL'], set: ['SMEMBERS'], zset: ['ZRANGE', '0', '-1'] }
  const read = async (key) => {
    const [command, ...rest] = readers[await send('TYPE', key)]
    return [key, await send(command, key, ...rest)]
  }
  return JSON.stringify(await Promise.all((await send('KEYS', '*')).map(read)))
}

async function load(send, fixture) {
  const text = readFileSync(new URL(`../../fixtures/${fixture}.json`, import.meta.url), 'utf8')
  for (const command of JSON.parse(text)) await send(...command)
}

describe.each(Object.keys(clients))('with %s', (kind) => {
  test('survives SCRIPT FLUSH and a restart', async () => {
    const { server, send, board } = await setUp(kind, ...SYNCED)
    await board.submit(ada)
    await send('SCRIPT', 'FLUSH')
    await Promise.all(Array.from({ length: 50 }, () => board.submit(ada)))
    await server.kill()
    await server.start()
    await eventually(() => board.top())
    expect((await board.submit(ada)).all.score).toBe(52)
  })

  test.each([
    [['--appendonly', 'no'], 'set "appendonly yes" and "appendfsync always", or add a replica'],
    [['--maxmemory', '1gb', '--maxmemory-policy', 'allkeys-lru'], 'set "maxmemory-policy noeviction"'],
  ])('a server started with %j takes only volatile writes, and any read', async (settings, fix) => {
    const { open, board } = await setUp(kind, ...settings)
    await open({}, { volatile: true }).submit(ada)
    const writes = [board.submit(ada), board.rename('ada', 'X'), board.remove('ada'), board.clear()]
    const read = board.get('ada')
    await Promise.all(writes.map((write) => expect(write).rejects.toThrow(fix)))
    expect(await read).toMatchObject({ name: 'ADA', score: 1 })
  })

  test('a call is one round trip, and calls made together share them', async () => {
    const { send, open } = await setUp(kind)
    const board = open({ periods: ['all', 'day', 'week'], now: () => 0 })
    await board.top()
    const scriptsRun = async (work) => {
      await send('CONFIG', 'RESETSTAT')
      await work()
      const stats = await send('INFO', 'commandstats')
      expect(stats).not.toContain('cmdstat_eval:')
      return Number(/evalsha:calls=(\d+)/.exec(stats)[1])
    }
    expect(await scriptsRun(() => board.submit(ada))).toBe(1)
    expect(await scriptsRun(() => board.around('ada'))).toBe(1)
    expect(
      await scriptsRun(() => Promise.all(Array.from({ length: 64 }, () => board.submit(ada)))),
    ).toBeLessThanOrEqual(4)
  })

  test('a master that has become a replica answers READONLY, as clients expect', async () => {
    const { client, send, board } = await setUp(kind)
    await board.submit(ada)
    await send('REPLICAOF', host, `${(await newServer('--repl-diskless-sync-delay', '600')).port}`)
    const evalSha = vi.spyOn(client, kind === 'redis' ? 'evalSha' : 'evalsha')
    const again = new Leaderboard({ name: 'main', keep: 'sum', store: redisRanks(client) })
    await expect(again.submit(ada)).rejects.toThrow('READONLY')
    await expect(evalSha.mock.results[0].value).rejects.toThrow(/^READONLY/)
  })
})

test.each([
  ['redis', { RESP: 2, commandOptions: { typeMapping: { [RESP_TYPES.BLOB_STRING]: Buffer } } }],
  ['redis', { RESP: 3 }],
  ['ioredis', { protocol: 2, keyPrefix: 'app:', enableAutoPipelining: true, stringNumbers: true }],
])('%s works with other settings (%#)', async (kind, options) => {
  const { client } = await openOn((await newServer()).port, kind, options)
  await fillFixture(redisRanks(client))
  await expectFixture(redisRanks(client))
})

test('when ioredis sends a submit again after a lost reply, the sum counts it once', async () => {
  const server = await newServer()
  let toLose = 0
  const proxy = createServer((near) => {
    const far = connect(server.port, host)
    near
      .on('error', () => {})
      .on('close', () => far.destroy())
      .pipe(far)
    far.on('error', () => {}).on('data', (bytes) => (toLose-- > 0 ? near.destroy() : near.write(bytes)))
  }).listen(0, host)
  onTestFinished(() => proxy.close())
  await once(proxy, 'listening')
  const { board } = await openOn(proxy.address().port, 'ioredis')
  await board.submit(ada)
  toLose = 1
  expect((await board.submit(ada)).all).toMatchObject({ score: 2, improved: true })
  expect(toLose).toBeLessThan(0)
})

test('a full server refuses a submit whole, evicts nothing, and still reads and removes', async () => {
  const { send, open } = await setUp('redis', '--maxmemory-policy', 'volatile-lru')
  const board = open({ periods: ['all', 'day'] })
  await board.submit(ada)
  const before = await contents(send)
  await send('CONFIG', 'SET', 'maxmemory', '1')
  await expect(board.submit(ada)).rejects.toThrow('OOM')
  await expect(board.rename('ada', 'X')).rejects.toThrow('OOM')
  expect(await contents(send)).toBe(before)
  expect((await board.top()).total).toBe(1)
  for (const player of ['nobody', 'ada']) await board.remove(player)
  expect((await board.top()).total).toBe(0)
})

test('a submit that changes nothing writes nothing', async () => {
  const { send, open } = await setUp('redis')
  const board = open({ keep: 'best', periods: ['all', 'day'], now: () => 0 })
  await board.submit(ada)
  const before = await contents(send)
  expect((await board.submit({ ...ada, score: 0 })).day).toMatchObject({ rank: 1, score: 1 })
  expect(await contents(send)).toBe(before)
})

test('remove, expiry and clear leave nothing behind', async () => {
  let time = 0
  const { send, open } = await setUp('redis')
  const board = open({ periods: ['day', 'week'], history: 1, now: () => time })
  const submit = (text) => board.submit({ player: text, name: text, score: 1, data: text, id: text })
  for (; time < 2 * 86_400_000; time += 86_400_000) await Promise.all(['GONE', 'OLD'].map(submit))
  await board.remove('GONE')
  expect(await contents(send)).not.toContain('GONE')
  for (time += 110 * 86_400_000; time < 130 * 86_400_000; time += 86_400_000) await submit('NEW')
  expect(await contents(send)).not.toMatch(/OLD|marks/)
  await board.rename('NEW', 'NEWER')
  await board.clear()
  expect(await send('KEYS', '*')).toEqual([])
})

test('opens format 1, and refuses a later one', async () => {
  const { client, send, open } = await setUp('redis')
  await load(send, 'ranks-format-1')
  await expectFixture(redisRanks(client))
  expect(await send('KEYS', `${redisKeyPrefix('main {1}')}*`)).toEqual(await send('KEYS', '*'))
  await send('HSET', 'retro-ranks:{later}', 'version', '3')
  await expect(open({ name: 'later' }).submit(ada)).rejects.toThrow('format 3')
})

test('a board of format 1 loses nothing until it is given a history', async () => {
  const { client, send } = await setUp('redis')
  await load(send, 'ranks-format-1-long')
  await expectLongFixture(redisRanks(client))
})

test.each([
  ['ranks-format-1', 'main {1}', expectFixture],
  ['ranks-format-1-long', 'long', expectLongFixture],
])('%s moves to another store and back, and a swap leaves no old key', async (fixture, name, expectBoard) => {
  const { client, send } = await setUp('redis')
  const store = redisRanks(client)
  await load(send, fixture)
  await expectBoard(await move(name, await move(name, store, memoryRanks()), store))
  await move(name, memoryRanks(), store)
  expect(await send('KEYS', '*')).toEqual([redisKeyPrefix(name)])
})

test('a restore refuses a server that could lose it', async () => {
  const { client } = await setUp('redis', '--appendonly', 'no')
  await expect(move('main', memoryRanks(), redisRanks(client))).rejects.toThrow('would lose scores')
})

test('one of four processes is killed, and Redis: nothing confirmed is lost, and no sum counts twice', async () => {
  const server = await newServer(...SYNCED)
  const openStore = async () => redisRanks((await openOn(server.port)).client)
  await killTest({ port: server.port }, openStore, async () => {
    await server.kill()
    await server.start(...SYNCED)
  })
})
