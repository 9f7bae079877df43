import { once } from 'node:events'
import { play } from './play.js'

const { where, writer, size } = JSON.parse(process.argv[2])
const send = (message) => new Promise((resolve) => process.send(message, resolve))
const waitForOthers = (message) => Promise.all([once(process, 'message'), send(message)])

async function openStorage() {
  if (where.folder) return (await import('../../src/directory.js')).directory(where.folder)
  const { clients } = await import('./redis-clients.js')
  const { redis } = await import('../../src/redis.js')
  const { client } = await Object.values(clients)[writer % 2](where.port)
  return redis(client, where.name)
}

const table = await play({
  storage: await openStorage(),
  writer,
  size,
  ready: () => waitForOthers({ type: 'ready' }),
  report: (score) => send({ type: 'saved', score }),
  die: writer === 0 && (() => process.kill(process.pid, 'SIGKILL')),
})
await waitForOthers({ type: 'done' })
await table.refresh()
await send({ type: 'table', entries: table.entries })
process.exit()
