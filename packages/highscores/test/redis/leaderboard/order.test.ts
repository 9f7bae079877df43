import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { startRedis } from '@retro/core/testing/redis-server'
import { describe, expect, onTestFinished, test } from 'vitest'
import { Leaderboard } from '../../../src/leaderboard.js'
import { redisRanks } from '../../../src/redis.js'
import { checkAgainstModel } from '../../leaderboard/support/model.js'
import { clients } from '../../support/redis-clients.js'
import { host } from './cluster.js'

/** A store whose replies take 5 ms, and a function that flushes the server's scripts from close by. */
async function setUp(kind) {
  const server = await startRedis()
  onTestFinished(server.dispose)
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: server.port, host, noDelay: true })
    near
      .on('error', () => {})
      .on('close', () => far.destroy())
      .pipe(far)
    far.on('error', () => {}).on('data', (bytes) => setTimeout(() => near.write(bytes), 5))
  }).listen(0, host)
  onTestFinished(() => proxy.close())
  await once(proxy, 'listening')
  const [slow, close] = [await clients[kind](proxy.address().port), await clients[kind](server.port)]
  for (const connection of [slow, close]) onTestFinished(connection.close)
  return { store: redisRanks(slow.client), flush: () => close.send('SCRIPT', 'FLUSH') }
}

describe.each(Object.keys(clients))('with %s, over a slow link', (kind) => {
  test('submits just after SCRIPT FLUSH keep their order', async () => {
    const { store, flush } = await setUp(kind)
    const board = new Leaderboard({ name: 'main', store, keep: 'latest', timeout: 60_000 })
    for (let round = 0; round < 10; round++) {
      await flush()
      const submits = []
      for (let score = 1; score <= 7; score++) {
        submits.push(board.submit({ player: 'ada', name: 'ADA', score }))
        await sleep(1)
      }
      await Promise.all(submits)
      expect((await board.get('ada')).score).toBe(7)
    }
  })

  test('answers as the reference does while scripts are flushed', async () => {
    const { store, flush } = await setUp(kind)
    let calls = 0
    await checkAgainstModel(store, 8, { pause: () => (++calls % 10 === 0 ? flush() : sleep(1)) })
  })
})
