import { startRedis } from '@retro/core/testing/redis-server'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { HighScores } from '../../src/index.js'
import { redis } from '../../src/redis.js'
import { reopened, rows } from '../support/faulty.js'
import { fourProcesses } from '../support/four-processes.js'
import { clients } from '../support/redis-clients.js'
import { storeSuite } from '../support/store-suite.js'

vi.setConfig({ hookTimeout: 60_000 })

let server = null
beforeEach(async () => {
  server = await startRedis()
})
afterEach(() => server.dispose())

async function connect(kind, options) {
  const connection = await clients[kind](server.port, options)
  onTestFinished(connection.close)
  return connection
}

describe.each(Object.keys(clients))('with %s', (kind) => {
  test.each(Object.keys(storeSuite))('%s', async (name) => {
    const { client } = await connect(kind)
    await storeSuite[name]((store) => redis(client, store))
  })

  test('clear leaves other keys', async () => {
    const { client, send } = await connect(kind)
    const others = ['game', 'retro-highscores:game:settings', 'session:1']
    for (const key of others) await send('SET', key, 'mine')
    const table = await HighScores.open({ storage: redis(client, 'game') })
    await table.submit({ name: 'ADA', score: 1 })
    expect(await table.clear()).toEqual({ saved: true })
    // The hash stays, for the record of the clear.
    expect((await send('KEYS', '*')).sort()).toEqual([...others, 'retro-highscores:game'].sort())
    expect(await send('MGET', ...others)).toEqual(['mine', 'mine', 'mine'])
  })

  test('a key of another type is reported and left', async () => {
    const { client, send } = await connect(kind)
    await send('SET', 'retro-highscores:game', 'mine')
    const onProblem = vi.fn()
    const table = await HighScores.open({ storage: redis(client, 'game'), onProblem })
    expect(await table.submit({ name: 'ADA', score: 1 })).toMatchObject({ rank: 1, saved: false })
    expect(onProblem.mock.calls[0][0].message).toContain('WRONGTYPE')
    expect(await send('GET', 'retro-highscores:game')).toBe('mine')
  })

  test('a full server keeps earlier scores, and gets the rest once it has room', async () => {
    const { client, send } = await connect(kind)
    const storage = redis(client, 'game')
    const table = await HighScores.open({ storage, size: 1, onProblem() {} })
    await table.submit({ name: 'ADA', score: 1 })
    await send('CONFIG', 'SET', 'maxmemory', '1')
    expect(await table.submit({ name: 'BO', score: 2 })).toMatchObject({ rank: 1, saved: false })
    expect(await reopened(storage)).toEqual(['ADA 1'])
    await send('CONFIG', 'SET', 'maxmemory', '0')
    expect(await table.refresh()).toEqual({ saved: true })
    expect(await reopened(storage)).toEqual(['BO 2'])
  })

  test.each([
    ['queues commands', {}],
    ['refuses commands', { disableOfflineQueue: true, enableOfflineQueue: false }],
  ])('outlives a server that is killed and started again, while the client %s', async (_, options) => {
    const storage = redis((await connect(kind, options)).client, 'game')
    const problems = []
    const table = await HighScores.open({
      storage,
      timeout: 300,
      onProblem: ({ kind }) => problems.push(kind),
    })
    const allSaved = () => expect.poll(() => table.refresh(), { timeout: 60_000 }).toEqual({ saved: true })
    await table.submit({ name: 'ADA', score: 3 })
    await allSaved()

    await server.kill()
    const { id, ...result } = await table.submit({ name: '---', score: 5 })
    expect(result).toEqual({ rank: 1, saved: false })
    expect(await table.rename(id, 'BO')).toEqual({ saved: false })
    await table.submit({ name: 'OOPS', score: 4, id: 'oops' })
    expect(await table.remove('oops')).toEqual({ saved: false })
    expect(rows(table)).toEqual(['BO 5', 'ADA 3'])
    expect(problems).toEqual(expect.arrayContaining(['list', 'put']))

    await server.start()
    await allSaved()
    expect(await reopened(redis((await connect(kind)).client, 'game'))).toEqual(['BO 5', 'ADA 3'])
  })
})

test.each([200, 8])('four processes, with both clients, lose nothing from a table of %i', async (size) => {
  const { client } = await connect('redis')
  await fourProcesses({ port: server.port, name: 'game' }, redis(client, 'game'), size)
})
