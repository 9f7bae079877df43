import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { Leaderboard } from '../../../src/leaderboard.js'
import { redisRanks } from '../../../src/redis.js'
import { storeSuite } from '../../leaderboard/support/store-suite.js'
import { clients } from '../../support/redis-clients.js'
import { eventually, host, startCluster } from './cluster.js'

vi.setConfig({ hookTimeout: 120_000 })

const ada = { player: 'ada', name: 'ADA', score: 1 }

describe('on three nodes', () => {
  let cluster = null
  beforeAll(async () => {
    cluster = await startCluster()
  })
  afterAll(() => cluster.dispose())

  describe.each(Object.keys(clients))('with %s', (kind) => {
    let client = null
    beforeAll(async () => {
      client = await cluster.connect(kind)
    })
    storeSuite(() => redisRanks(client), 30)

    test('the boards are spread over every node', async () => {
      for (const { send } of cluster.nodes) expect(await send('DBSIZE')).toBeGreaterThan(0)
    })
  })
})

async function setUp() {
  const cluster = await startCluster()
  onTestFinished(cluster.dispose)
  const options = { name: 'main', keep: 'sum', periods: ['all', 'day'], now: () => 0, timeout: 2000 }
  const open = async (kind) => new Leaderboard({ ...options, store: redisRanks(await cluster.connect(kind)) })
  const boards = await Promise.all(Object.keys(clients).map(open))
  const addOne = (id) =>
    Promise.all(
      boards.map((board, index) => eventually(() => board.submit({ ...ada, id: `${id} ${index}` }))),
    )
  await addOne('before')
  return { cluster, boards, addOne, ...(await cluster.placeOf('main')) }
}

async function expectSums(boards, score) {
  for (const board of boards) {
    for (const period of board.periods)
      expect(await board.top({ period })).toMatchObject({ total: 1, entries: [{ score }] })
  }
}

test('a replica that takes over has the board and its ids, and is sent the script', async () => {
  const { cluster, boards, addOne, master } = await setUp()
  const replica = await cluster.addNode()
  await eventually(() => replica.send('CLUSTER', 'REPLICATE', master.id))
  await eventually(async () => expect(await replica.send('INFO', 'replication')).toContain('link_status:up'))
  await cluster.settled()
  for (const { send } of cluster.nodes) {
    await eventually(async () => expect(await send('CLUSTER', 'REPLICAS', master.id)).toHaveLength(1))
  }
  await replica.send('CLUSTER', 'FAILOVER')
  await eventually(async () => expect((await master.send('ROLE'))[0]).toBe('slave'))
  await addOne('before')
  await addOne('after')
  await master.kill()
  await addOne('alone')
  await expectSums(boards, 6)
})

test('a board that is half moved to another node takes no submit, and is whole afterwards', async () => {
  const { cluster, boards, addOne, master, slot } = await setUp()
  const target = cluster.nodes.find((node) => node !== master)
  await target.send('CLUSTER', 'SETSLOT', slot, 'IMPORTING', master.id)
  await master.send('CLUSTER', 'SETSLOT', slot, 'MIGRATING', target.id)
  const keys = (await master.send('CLUSTER', 'GETKEYSINSLOT', slot, '100')).sort()
  const move = (some) => master.send('MIGRATE', host, `${target.port}`, '', '0', '10000', 'KEYS', ...some)

  await move(keys.slice(0, 2))
  const during = (board, index) => expect(board.submit({ ...ada, id: `during ${index}` })).rejects.toThrow()
  await Promise.all(boards.map(during))
  await move(keys.slice(2))
  for (const { send } of [target, master]) await send('CLUSTER', 'SETSLOT', slot, 'NODE', target.id)
  await addOne('during')
  await expectSums(boards, 4)
})
