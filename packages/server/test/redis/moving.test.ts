import { readFileSync, writeFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { startRedis } from '@retro/core/testing/redis-server'
import { expect, onTestFinished, test } from 'vitest'
import { fillWithRivals } from '../crowd.js'
import { serveOnMiniflare } from '../on-miniflare.js'
import { command, Player, read, scratch, serveApart } from '../support.js'

const PLAYERS = Number(process.env.PLAYERS ?? 2000)
const LAST_WEEK = Date.now() - 7 * 86_400_000
const CROWDED = 1_000_000
const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=64' }

async function rivalsOn(url, query) {
  const rivals = []
  for (let offset = 0, total = 1; offset < total; offset += 1000) {
    const page = await read(url, 'top', { limit: 1000, offset, ...query })
    total = page.total
    rivals.push(
      ...page.entries.filter(({ name }) => name === 'RIVAL').map(({ player, score }) => `${player} ${score}`),
    )
  }
  return rivals.join()
}

test('a backup taken during writes moves the boards from SQLite to Redis, to the object and back', {
  timeout: 120_000 + PLAYERS * 10,
}, async () => {
  const redis = await startRedis()
  onTestFinished(redis.dispose)
  const onNode = async (env) => ({
    env,
    url: (await serveApart(env, '--players-per-address', `${CROWDED}`)).url,
  })
  const database = scratch('board.db')
  await fillWithRivals(database, PLAYERS, LAST_WEEK)
  const object = await serveOnMiniflare({ playersPerAddress: CROWDED })
  const hosts = [
    await onNode({ RETRO_DATABASE: database }),
    await onNode({ REDIS_URL: `redis://127.0.0.1:${redis.port}` }),
    object,
    await onNode({ RETRO_DATABASE: scratch('last.db') }),
  ]
  const [ada, banned] = [new Player('ADA', 'sum'), new Player()]
  await ada.submit(hosts[0].url, { id: 'once' })
  await command(hosts[0].env, 'ban', banned.id)
  const order = await rivalsOn(hosts[0].url)
  expect(order.split(',')).toHaveLength(PLAYERS)

  for (const [index, to] of hosts.slice(1).entries()) {
    const from = hosts[index]
    const [file, cutShort] = [scratch('backup'), scratch('cut-short')]
    /** The object is also evicted again and again meanwhile. */
    async function during({ url }, running, write) {
      let isDone = false
      running.then(() => (isDone = true))
      for (let turn = 1; !isDone; turn++) {
        await (url === object.url && turn % 20 === 0 ? object.evict() : write?.(turn))
        await setTimeout(10)
      }
      return running
    }
    const writer = new Player('WRITER')
    await writer.submit(from.url, { score: 0 })
    const backingUp = command({ ...from.env, ...SMALL_HEAP }, 'backup', file)
    const write = (score) => (score % 2 ? writer : new Player('NEWCOMER')).submit(from.url, { score })
    expect(await during(from, backingUp, write)).toEqual({
      code: 0,
      output: expect.stringMatching('Backed up'),
    })

    writeFileSync(cutShort, readFileSync(file).subarray(0, -100))
    expect((await command(to.env, 'restore', cutShort)).output).toMatch('cut short')
    const restoring = command({ ...to.env, ...SMALL_HEAP }, 'restore', file)
    expect(await during(to, restoring)).toEqual({ code: 0, output: expect.stringMatching('Restored') })

    expect(await rivalsOn(to.url)).toBe(order)
    expect(await rivalsOn(to.url, { period: 'week', at: LAST_WEEK })).toBe(order)
    const [all, week] = await Promise.all(
      ['all', 'week'].map((period) => read(to.url, 'get', { player: writer.id, period })),
    )
    expect(week.entry.score).toBe(all.entry.score)
    expect((await ada.submit(to.url, { id: 'once' })).standings.all.score).toBe(1)
    expect((await banned.submit(to.url)).status).toBe(403)
  }
})
