import { setTimeout } from 'node:timers/promises'
import { startRedis } from '@retro/core/testing/redis-server'
import { expect, onTestFinished, test } from 'vitest'
import { operate } from '../operating.js'
import { command, namesOn, Player, read, serveApart, spendAnHour } from '../support.js'

const PASSWORD = ['--requirepass', 'hunter2']

async function openRedis(...settings) {
  const redis = await startRedis(...PASSWORD, '--appendfsync', 'always', ...settings)
  onTestFinished(redis.dispose)
  return { redis, env: { REDIS_URL: `redis://:hunter2@127.0.0.1:${redis.port}` } }
}

test('of two servers under load one is killed, and no confirmed run is lost or counted twice', async () => {
  const { env } = await openRedis()
  const servers = await Promise.all([serveApart(env, '--queue', '16'), serveApart(env, '--queue', '16')])
  const [doomed, survivor] = servers
  const players = Array.from({ length: 80 }, (_, index) => new Player(`P${index}`))
  const confirmed = []
  let cutOff = 0

  // As the game does: the same id until there is an answer.
  async function send(player, index) {
    for (let attempt = index; ; attempt++) {
      const { url } = servers[attempt % 2]
      const reply = await player.submit(url, { score: index, id: 'run' }).catch(() => void cutOff++)
      if (reply?.status === 200) {
        if (confirmed.push({ url, ...reply }) >= 20 && url === doomed.url) await doomed.end()
        return
      }
      expect([undefined, 503]).toContain(reply?.status)
      await setTimeout(100)
    }
  }
  await Promise.all(players.map(send))

  expect(cutOff).toBeGreaterThan(0)
  // A run that counted a second time would not have improved on itself.
  expect(confirmed.filter(({ standings }) => !standings.all.improved)).toEqual([])
  const expected = players.map(({ id }, index) => `${id} ${index}`).sort()
  for (const period of ['all', 'week']) {
    const { entries, total } = await read(survivor.url, 'top', { period, limit: 1000 })
    expect(entries.map(({ player, score }) => `${player} ${score}`).sort()).toEqual(expected)
    expect(total).toBe(players.length)
  }
})

test('limits hold across processes', async () => {
  const { env } = await openRedis()
  const servers = await Promise.all([1, 2].map(() => serveApart(env, '--players-per-address', '2')))
  const urls = servers.map(({ url }) => url)
  const ada = new Player()
  await spendAnHour(ada, urls[0])
  for (const url of urls) expect((await ada.post(url, 'rename', {})).error).toMatch('You have sent too many')
  await spendAnHour(new Player(), urls[1])
  for (const url of urls) expect((await new Player().post(url, 'rename', {})).error).toMatch('this address')
})

test('an operator bans, removes, backs up and restores while it runs', async () => {
  const [{ env }, empty] = await Promise.all([openRedis(), openRedis()])
  await operate((await serveApart(env)).url, env, empty.env)
})

test('while Redis is away it says to try later, and it never logs the password', async () => {
  const { redis, env } = await openRedis()
  const { url, output } = await serveApart(env)
  const [ada, bo] = [new Player(), new Player('BO')]
  const health = async () => (await fetch(`${url}api/health`)).status
  await ada.submit(url)
  await redis.kill()
  expect([await health(), (await bo.submit(url)).status]).toEqual([503, 503])
  expect(await command(env, 'top')).toEqual({ code: 1, output: expect.stringMatching('ECONNREFUSED') })

  await redis.start(...PASSWORD)
  await expect.poll(health, { timeout: 20_000 }).toBe(200)
  await bo.submit(url)
  expect((await namesOn(url)).sort()).toEqual(['ADA', 'BO'])
  await expect.poll(() => output().match(/Redis is \w+/g)).toEqual(['Redis is away', 'Redis is back'])
  expect(output()).not.toMatch('hunter2')
})

test('it does not start on a Redis that would forget scores', async () => {
  const { env } = await openRedis('--appendonly', 'no')
  await expect(serveApart(env)).rejects.toThrow('appendonly yes')
})

test('--volatile starts it on a Redis that forbids INFO', async () => {
  const { env } = await openRedis('--rename-command', 'INFO', '')
  await expect(serveApart({ ...env, RETRO_VOLATILE: '0' })).rejects.toThrow('pass --volatile')
  const { url } = await serveApart(env, '--volatile')
  const ada = new Player()
  expect((await ada.submit(url)).status).toBe(200)
  expect((await command({ ...env, RETRO_VOLATILE: '1' }, 'top')).output).toMatch('ADA')
})

test('whenever in a write Redis restarts, the answer is 200 or 503', async () => {
  const { redis, env } = await openRedis()
  const { url } = await serveApart(env, '--players-per-address', '1000')
  const statuses = new Set()
  let isDone = false
  const writers = Array.from({ length: 8 }, async () => {
    while (!isDone) statuses.add((await new Player().post(url, 'rename', {})).status)
  })
  try {
    for (let restart = 0; restart < 3; restart++) {
      await expect.poll(() => read(url, 'health'), { timeout: 20_000 }).toMatchObject({ ok: true })
      await redis.kill()
      await redis.start(...PASSWORD)
    }
  } finally {
    isDone = true
    await Promise.all(writers)
  }
  expect(statuses).toEqual(new Set([200, 503]))
})
