import { freePort, startRedis } from '@retro/core/testing/redis-server'
import { Cluster } from 'ioredis'
import { createCluster, RESP_TYPES } from 'redis'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { HighScores } from '../../src/index.js'
import { redis } from '../../src/redis.js'
import { reopened } from '../support/faulty.js'
import { clients } from '../support/redis-clients.js'

const host = '127.0.0.1'
const patiently = { timeout: 60_000 }
const NO_LOG = ['--appendonly', 'no']

async function connect(kind, settings = [], options = {}) {
  const server = await startRedis(...settings)
  onTestFinished(server.dispose)
  const connection = await clients[kind](server.port, options)
  onTestFinished(connection.close)
  return { server, ...connection }
}

async function expectWorking(storage) {
  const table = await HighScores.open({ storage, size: 2, ...patiently })
  for (const [score, name] of ['OUT', 'BO', 'Zoë 👾'].entries()) {
    expect(await table.submit({ name, score })).toMatchObject({ saved: true })
  }
  expect(await reopened(storage)).toEqual(['Zoë 👾 2', 'BO 1'])
}

const { MAP, BLOB_STRING } = RESP_TYPES
const mappings = [Object, Map, Array].flatMap((map) => [String, Buffer].map((text) => [map, text]))

describe.each([2, 3])('node-redis with RESP%i', (RESP) => {
  test.each(mappings)('works with hashes as %o and text as %o', async (map, text) => {
    const commandOptions = { typeMapping: { [MAP]: map, [BLOB_STRING]: text } }
    await expectWorking(redis((await connect('redis', [], { RESP, commandOptions })).client, 'game'))
  })
})

test.each([
  { protocol: 2 },
  { protocol: 3, replyMapping: 'resp3' },
  { keyPrefix: 'app:', enableAutoPipelining: true, stringNumbers: true },
])('ioredis works with %j', async (options) => {
  await expectWorking(redis((await connect('ioredis', [], options)).client, 'game'))
})

describe.each(Object.keys(clients))('with %s', (kind) => {
  test.each([
    [NO_LOG, 'set "appendonly yes" and "appendfsync always", or add a replica'],
    [['--maxmemory', '1gb', '--maxmemory-policy', 'allkeys-lru'], 'set "maxmemory-policy noeviction"'],
    [['--user', 'default', 'on', 'nopass', '~*', '+@all', '-info'], 'allow this user the INFO command'],
  ])('a server started with %j takes only volatile writes', async (settings, fix) => {
    const { client } = await connect(kind, settings, { enableReadyCheck: false })
    await expectWorking(redis(client, 'game', { volatile: true }))
    const storage = redis(client, 'game')
    const before = await storage.list()
    const message = `${fix}, or pass { volatile: true }`
    await expect(storage.put('a', 'one')).rejects.toThrow(message)
    await expect(storage.remove(before[0][0])).rejects.toThrow(message)
    expect(await storage.list()).toEqual(before)
  })

  test.each([
    [['--rename-command', 'CONFIG', '']],
    [['--maxmemory-policy', 'allkeys-lru']],
    [['--maxmemory', '1gb', '--maxmemory-policy', 'volatile-lru']],
  ])('a server started with %j takes writes', async (settings) => {
    await expectWorking(redis((await connect(kind, settings)).client, 'game'))
  })

  test('a replica will do, for as long as it is online', async () => {
    const { server, client } = await connect(kind, [...NO_LOG, '--repl-diskless-sync-delay', '0'])
    const replica = await startRedis(...NO_LOG, '--replicaof', host, `${server.port}`)
    onTestFinished(replica.dispose)
    const put = () => redis(client, 'game').put('a', 'one')
    await vi.waitFor(put, patiently)
    await replica.kill()
    await vi.waitFor(() => expect(put()).rejects.toThrow('add a replica'), patiently)
  })

  test('a restart with other settings is noticed, and the score is saved once they are mended', async () => {
    const { server, client, send } = await connect(kind)
    const onProblem = vi.fn()
    const table = await HighScores.open({ storage: redis(client, 'game'), onProblem, ...patiently })
    expect(await table.submit({ name: 'ADA', score: 1 })).toMatchObject({ saved: true })
    await server.kill()
    await server.start(...NO_LOG)
    await vi.waitFor(() => send('PING'), patiently)
    expect(await table.submit({ name: 'BO', score: 2 })).toMatchObject({ saved: false })
    expect(onProblem.mock.lastCall[0].message).toContain('appendonly yes')
    await send('CONFIG', 'SET', 'appendonly', 'yes')
    expect(await table.refresh()).toEqual({ saved: true })
  })
})

test('in a cluster, the node that holds the hash is the one that must keep it', async () => {
  const startNode = async (...settings) => {
    const bus = `${await freePort()}`
    return {
      bus,
      ...(await connect('redis', ['--cluster-enabled', 'yes', '--cluster-port', bus, ...settings])),
    }
  }
  const [keeps, forgets] = [await startNode(), await startNode(...NO_LOG)]
  const slot = await keeps.send('CLUSTER', 'KEYSLOT', 'retro-highscores:lost')
  await forgets.send('CLUSTER', 'ADDSLOTS', `${slot}`)
  await keeps.send('CLUSTER', 'ADDSLOTSRANGE', '0', `${slot - 1}`, `${slot + 1}`, '16383')
  await keeps.send('CLUSTER', 'MEET', host, `${forgets.server.port}`, forgets.bus)
  for (const { send } of [keeps, forgets]) {
    await expect.poll(() => send('CLUSTER', 'INFO'), patiently).toContain('cluster_state:ok')
  }

  const { port } = keeps.server
  const nodeRedis = await createCluster({ rootNodes: [{ socket: { host, port } }] }).connect()
  onTestFinished(() => nodeRedis.destroy())
  const ioRedis = new Cluster([{ host, port }])
  onTestFinished(() => ioRedis.disconnect())
  for (const [name, client] of Object.entries({ nodeRedis, ioRedis })) {
    await expectWorking(redis(client, name))
    await expect(redis(client, 'lost').put('a', 'one')).rejects.toThrow('appendonly yes')
  }
})
