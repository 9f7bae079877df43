import { freePort, startRedis } from '@retro/core/testing/redis-server'
import { Cluster } from 'ioredis'
import { createCluster } from 'redis'
import { expect, vi } from 'vitest'
import { clients } from '../../support/redis-clients.js'

export const host = '127.0.0.1'
const SLOTS = [
  [0, 5460],
  [5461, 10922],
  [10923, 16383],
]
export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 })

async function startNode() {
  const bus = `${await freePort()}`
  const server = await startRedis(
    '--cluster-enabled',
    'yes',
    '--cluster-port',
    bus,
    '--repl-diskless-sync-delay',
    '0',
  )
  const { send, close } = await clients.redis(server.port)
  return { ...server, bus, send, close, id: await send('CLUSTER', 'MYID') }
}

/** Three masters. */
export async function startCluster() {
  const nodes = []
  const closers = []

  async function addNode() {
    const node = await startNode()
    for (const { port, bus } of nodes) await node.send('CLUSTER', 'MEET', host, `${port}`, bus)
    nodes.push(node)
    return node
  }
  const settled = () =>
    eventually(async () => {
      for (const { send } of nodes) expect(await send('CLUSTER', 'INFO')).toContain('cluster_state:ok')
    })

  for (const range of SLOTS) await (await addNode()).send('CLUSTER', 'ADDSLOTSRANGE', ...range.map(String))
  await settled()
  const roots = nodes.map(({ port }) => ({ host, port }))

  return {
    nodes,
    addNode,
    settled,
    async placeOf(board) {
      const slot = await nodes[0].send('CLUSTER', 'KEYSLOT', board)
      return { slot: `${slot}`, master: nodes[SLOTS.findIndex(([, last]) => slot <= last)] }
    },
    async connect(kind) {
      const isIoRedis = kind === 'ioredis'
      const client = isIoRedis
        ? new Cluster(roots, { lazyConnect: true })
        : createCluster({ rootNodes: roots.map((socket) => ({ socket })) })
      await client.on('error', () => {}).connect()
      closers.push(() => (isIoRedis ? client.disconnect() : client.destroy()))
      return client
    },
    async dispose() {
      for (const close of [...closers, ...nodes.map((node) => node.close)]) close()
      await Promise.all(nodes.map((node) => node.dispose()))
    },
  }
}
