import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { connect } from '../../src/client.js'
import { memory } from '../../src/index.js'
import { Leaderboard, memoryRanks } from '../../src/leaderboard.js'
import { Refusal } from '../../src/server.js'
import { AWKWARD_IDS } from '../leaderboard/support/awkward.js'
import { ada, answering, broken, down, never, setUp, withoutNetwork } from './players.js'

vi.setConfig({ testTimeout: 60_000 })

test('submits, reads and renames', async () => {
  const { site, storage, open } = await setUp()
  const [online, friend] = [await open(), await open({ storage: memory() })]
  await friend.submit({ name: 'BO', score: 9, data: 'private' })
  const standing = { rank: 2, score: 5, total: 2, improved: true }
  expect(await online.submit({ ...ada, data: { wave: 6 } })).toEqual({
    status: 'ranked',
    standings: { all: standing, day: standing },
  })
  await online.rename('EVE')
  expect(await online.top({ period: 'day', limit: undefined })).toEqual(
    await site.board.top({ period: 'day' }),
  )
  expect((await online.around({ distance: 0 })).entries).toMatchObject([
    { player: online.player, name: 'EVE' },
  ])
  expect((await online.among([friend.player])).entries).toMatchObject([{ name: 'BO' }])
  expect((await online.get(online.player)).data).toEqual({ wave: 6 })
  expect(await online.get(friend.player)).not.toHaveProperty('data')
  expect(await online.get('a&board=b')).toBeNull()
  await expect(online.top({ limit: 0 })).rejects.toMatchObject({ status: 400, code: 'invalid' })
  expect([online.pending, `${online}`]).toEqual([0, '[object OnlineBoard]'])
  for (const [key] of storage.list()) expect(key).toMatch(/^secret-[a-z0-9-]{1,57}$/)
})

test('a queued score gives its age, so that accept can count it on the day that it was made', async () => {
  const { site, open } = await setUp({ accept: ({ score, age }) => ({ score, at: Date.now() - age }) })
  withoutNetwork(site)
  const made = Date.now()
  site.fault = down
  const offline = await open()
  await offline.submit(ada)
  offline.close()

  vi.setSystemTime(made + 3 * 86_400_000)
  site.fault = null
  const online = await open()
  await online.submit({ ...ada, score: 2 })
  const scoreOn = async (options) => (await online.get(online.player, options)).score
  expect(await scoreOn({ period: 'day', at: made })).toBe(5)
  expect(await scoreOn({ period: 'day' })).toBe(2)
  expect(await scoreOn({ period: 'all' })).toBe(7)
})

test('finds a player whose id is any text', async () => {
  const { site, open } = await setUp()
  const online = await open()
  const players = [...AWKWARD_IDS, 'a+b c%']
  for (const player of players) await site.board.submit({ ...ada, player })
  for (const player of players) expect((await online.get(player)).player).toBe(player)
  expect((await online.among(players)).entries.map(({ player }) => player)).toEqual(players)
})

test('is one player for each url, with a queue for each board', async () => {
  const { site, open } = await setUp()
  site.fault = down
  const online = await open()
  await online.submit(ada)
  const sibling = await open({ url: `${site.url}/`, board: site.other.name })
  const elsewhere = await open({ url: `${site.url}2` })
  expect([sibling.player, sibling.pending, elsewhere.pending]).toEqual([online.player, 0, 0])
  expect(elsewhere.player).not.toBe(online.player)
  site.fault = null
  await sibling.submit(ada)
  expect((await sibling.top()).total).toBe(1)
})

test('tabs that start together agree on the player, however their calls interleave', () =>
  fc.assert(
    fc.asyncProperty(fc.scheduler(), fc.integer({ min: 2, max: 4 }), async (scheduler, tabs) => {
      const shared = memory()
      const late =
        (call) =>
        async (...values) => {
          await scheduler.schedule(Promise.resolve())
          return scheduler.schedule(Promise.resolve(call(...values)))
        }
      const open = async (storage) =>
        (await connect({ url: 'http://127.0.0.1/', board: 'main', storage })).player
      const slow = { list: late(shared.list), put: late(shared.put), remove: late(shared.remove) }
      const players = await scheduler.waitFor(Promise.all(Array.from({ length: tabs }, () => open(slow))))
      expect(new Set([...players, await open(shared)]).size).toBe(1)
    }),
    { numRuns: 300, seed: 14 },
  ))

test.each([
  ['401', answering(401, '{"error":"no","code":"refused"}')],
  ['429', answering(429, '{"error":"no","code":"refused"}')],
  ['500', answering(500)],
  ['a busy accept', answering(503, '{"error":"no","code":"refused"}')],
  ["a static host's 404", answering(404, '{"error":"Not Found"}')],
  ['a sign-in page', answering(200, '<!doctype html>')],
  ['other JSON', answering(200, '{}')],
  ['silence', never],
])('after %s, a score is queued, and arrives after a reload', async (_, fault) => {
  const { site, open, scoreOf } = await setUp()
  const first = await open({ timeout: fault === never ? 50 : 10_000 })
  site.fault = fault
  expect([await first.submit(ada), first.pending]).toEqual([{ status: 'queued' }, 1])
  await expect(first.top()).rejects.toThrow()
  first.close()
  site.fault = null
  const onRanked = vi.fn()
  const second = await open({ onRanked })
  await expect
    .poll(() => onRanked.mock.calls, { timeout: 30_000 })
    .toMatchObject([[{ ...ada, standings: { all: { rank: 1 } } }]])
  expect([await scoreOf(first), second.pending, (await open()).pending]).toEqual([5, 0, 0])
})

test('a score is in storage before it is sent, and counts once if the reply is lost and two tabs send it again', async () => {
  const { site, storage, open, scoreOf } = await setUp()
  let stored = ''
  site.fault = async (request) => {
    stored ||= JSON.stringify(storage.list())
    await site.handle(request)
    return down()
  }
  const tabs = [await open(), await open()]
  expect(await tabs[0].submit(ada)).toEqual({ status: 'queued' })
  expect(stored).toContain('ADA')
  site.fault = null
  await Promise.all(tabs.map((tab) => tab.flush()))
  expect([await scoreOf(tabs[0]), ...tabs.map(({ pending }) => pending)]).toEqual([5, 0, 0])
})

test('backs off, waits as long as it is told, and stops at close', async () => {
  const { site, open } = await setUp()
  withoutNetwork(site)
  const online = await open()
  const longest = [1000, 2000, 4000, 8000, 16_000, 30_000, 30_000]
  const times = []
  site.fault = () =>
    times.push(Date.now()) > longest.length ? answering(429, '', { 'retry-after': '90' })() : down()
  await online.submit(ada)
  while (times.length < longest.length + 2) await vi.advanceTimersByTimeAsync(100)
  const delays = times.slice(1).map((time, index) => time - times[index])
  expect(delays.pop()).toBeGreaterThan(90_000)
  for (const [index, delay] of delays.entries()) {
    expect(delay).toBeGreaterThanOrEqual(longest[index] / 2)
    expect(delay).toBeLessThan(longest[index] + 500)
  }
  online.close()
  await vi.advanceTimersByTimeAsync(3_600_000)
  expect(times).toHaveLength(longest.length + 2)
  await expect(online.submit(ada)).rejects.toThrow('closed')
})

test('sends again by itself, in order, and tells its listeners', async () => {
  const seen = []
  const { site, open } = await setUp({ accept: (claim) => seen.push(claim.score) && claim })
  const online = await open()
  const counts = []
  const { subscribe } = online
  subscribe(() => counts.push(online.pending))
  site.fault = down
  for (const score of [3, 1, 2]) await online.submit({ ...ada, score })
  site.fault = null
  await expect.poll(() => counts, { timeout: 30_000 }).toEqual([1, 1, 2, 3, 2, 1, 0])
  expect(seen).toEqual([3, 1, 2])
})

test('a refusal goes to the caller or, if it comes later, to onRefused', async () => {
  const { site, open } = await setUp({ accept: () => Promise.reject(new Refusal('too good')) })
  const onRefused = vi.fn()
  const online = await open({ onRefused })
  expect(await online.submit(ada)).toEqual({ status: 'refused', reason: 'too good' })
  site.fault = down
  await online.submit({ ...ada, data: [1] })
  site.fault = null
  await online.flush()
  expect(onRefused.mock.calls).toEqual([[{ ...ada, data: [1], reason: 'too good' }]])
  expect((await open()).pending).toBe(0)
})

test('a score on which the server always fails is kept, and does not hold up the others for ever', async () => {
  const { open, scoreOf } = await setUp({
    accept: (claim) => (claim.score === 13 ? broken() : claim),
    onError() {},
  })
  const online = await open()
  for (const score of [13, 1]) await online.submit({ ...ada, score })
  await online.flush()
  expect([await scoreOf(online), online.pending]).toEqual([1, 1])
})

test.each([broken, never])(
  'with a store that fails (%#), it plays on, and saves once the store is back',
  async (fail) => {
    const { site, storage, open, scoreOf } = await setUp()
    withoutNetwork(site)
    const inTime = async (work) => {
      let isDone = false
      work.finally(() => {
        isDone = true
      })
      while (!isDone) await vi.advanceTimersByTimeAsync(1000)
      return work
    }
    const flaky = { list: fail, put: fail, remove: fail }
    const online = await inTime(open({ storage: flaky }))
    expect((await inTime(online.submit(ada))).status).toBe('ranked')
    site.fault = down
    expect(await inTime(online.submit(ada))).toEqual({ status: 'unsaved' })
    Object.assign(flaky, storage)
    expect(await inTime(online.submit(ada))).toEqual({ status: 'queued' })
    online.close()
    site.fault = null
    const next = await open()
    await next.flush()
    expect([next.player, await scoreOf(online)]).toEqual([online.player, 15])
  },
)

test('a secret that cannot be read just now is not replaced', async () => {
  const { storage, open } = await setUp()
  const { player } = await open()
  const before = storage.list()
  await open({ storage: { ...storage, list: () => before.map(([key]) => [key, '']) } })
  expect([storage.list(), (await open()).player]).toEqual([before, player])
})

test('a record that cannot be deleted is not sent twice', async () => {
  const { site, storage, open } = await setUp()
  const online = await open({ storage: { ...storage, remove: broken } })
  await online.submit(ada)
  await online.flush()
  expect([site.requests, online.pending]).toEqual([1, 0])
})

test('scores that wait keep their data as it was, and do not undo a rename', async () => {
  const { site, open } = await setUp()
  const online = await open()
  const data = { wave: 1 }
  site.fault = (request) => (request.url.endsWith('submit') ? down() : site.handle(request))
  await online.submit({ ...ada, data })
  data.wave++
  await online.rename('EVE')
  site.fault = null
  await online.flush()
  expect(await online.get(online.player)).toMatchObject({ name: 'EVE', data: { wave: 1 } })
})

test("with accounts, a score waits for its own player's token", async () => {
  const { storage, open, scoreOf } = await setUp({ identify: ({ headers }) => headers.get('x-user') })
  let user = ''
  const headers = async () => ({ 'x-user': user })
  const online = await open({ player: 'ada', headers })
  expect(await online.submit(ada)).toEqual({ status: 'queued' })
  user = 'bo'
  const next = await open({ player: 'bo', headers })
  await Promise.all([online.flush(), next.flush()])
  expect([online.pending, next.pending, await scoreOf(next)]).toEqual([1, 0, undefined])
  user = 'ada'
  await online.flush()
  expect([await scoreOf(online), storage.list()]).toEqual([5, []])
})

test('opens format 1, and leaves damaged and later records as they are', async () => {
  const { site, storage, open } = await setUp()
  withoutNetwork(site)
  const { url, player, records } = JSON.parse(
    readFileSync(new URL('../fixtures/client-format-1.json', import.meta.url), 'utf8'),
  )
  for (const [key, text] of records) storage.put(key, text)
  const prefix = records.at(-1)[0].slice(0, 19)
  const strange = ['{"version":1,"sc', '{"version":3,"score":1,"sequence":1}', 'null'].map((text, index) => [
    prefix + index,
    text,
  ])
  for (const [key, text] of strange) storage.put(key, text)
  const online = await open({ url })
  await online.flush()
  expect(await online.get(online.player)).toMatchObject({ player, ...ada, data: { wave: 6 } })
  expect(storage.list().slice(2)).toEqual(strange)
})

test('refuses bad arguments', async () => {
  const { open } = await setUp()
  for (const options of [
    { url: 'my.game' },
    { url: 'localhost:8787' },
    { movedFrom: 'my.game' },
    { board: '' },
    { storage: {} },
    { timeout: 0 },
    { onRefused: 1 },
  ]) {
    await expect(open(options)).rejects.toThrow(Object.keys(options)[0])
  }
  const online = await open()
  for (const entry of [{ name: '' }, { score: NaN }, { data: new Map() }]) {
    await expect(online.submit({ ...ada, ...entry })).rejects.toThrow(Object.keys(entry)[0])
  }
  await expect(online.top('day')).rejects.toThrow('options')
  expect(online.pending).toBe(0)
})

test('a player removes their own rows, and only where the server allows it', async () => {
  const closed = await setUp()
  const kept = await closed.open()
  await kept.submit(ada)
  await expect(kept.remove()).rejects.toMatchObject({ status: 404, code: 'unknown-route' })
  expect(await closed.scoreOf(kept)).toBe(5)

  const { open, scoreOf } = await setUp({ allowRemove: true })
  const [online, friend] = [await open(), await open({ storage: memory() })]
  await Promise.all([online.submit(ada), friend.submit(ada)])
  await expect((await open({ player: friend.player })).remove()).rejects.toMatchObject({ status: 401 })
  await online.remove()
  expect([await scoreOf(online), await scoreOf(friend)]).toEqual([undefined, 5])
})

test('remove takes the scores that wait, in another tab too, and a later score is ranked', async () => {
  const { site, open, scoreOf } = await setUp({ allowRemove: true })
  withoutNetwork(site)
  const onRefused = vi.fn()
  const [online, tab] = [await open(), await open({ onRefused })]
  site.fault = (request) => (request.url.endsWith('submit') ? down() : site.handle(request))
  await tab.submit(ada)
  await online.submit(ada)
  vi.setSystemTime(Date.now() + 1000)
  await online.remove()
  expect(online.pending).toBe(0)
  site.fault = null
  await tab.flush()
  expect([tab.pending, await scoreOf(online)]).toEqual([0, undefined])
  expect(onRefused.mock.lastCall[0].reason).toContain('removed')
  await online.submit({ ...ada, score: 2 })
  expect(await scoreOf(online)).toBe(2)
})

test('a rename that the server cannot judge says so', async () => {
  const { site, open } = await setUp({
    boards: [new Leaderboard({ name: 'main', store: memoryRanks(), periods: ['day'] })],
  })
  withoutNetwork(site)
  const online = await open()
  await online.submit(ada)
  vi.setSystemTime(Date.now() + 86_400_000)
  await expect(online.rename('EVE')).rejects.toMatchObject({ status: 409, code: 'no-score' })
  await online.submit({ ...ada, name: 'EVE' })
  expect((await online.top({ ago: 1 })).entries).toMatchObject([{ name: 'EVE' }])
})

test('discarded scores are not sent: not in the pass that is under way, and not after a reload', async () => {
  const { site, open, scoreOf } = await setUp()
  const online = await open()
  site.fault = down
  for (const score of [1, 10, 100]) await online.submit({ ...ada, score })
  site.fault = async (request) => {
    await online.discard()
    return site.handle(request)
  }
  await online.flush()
  site.fault = null
  const reloaded = await open()
  await reloaded.flush()
  expect([online.pending, reloaded.pending, await scoreOf(online)]).toEqual([0, 0, 1])
})

test.each(['discard', 'remove'])(
  "after one tab's %s, another does not send what it had queued",
  async (call) => {
    const { site, open, scoreOf } = await setUp({ allowRemove: true })
    withoutNetwork(site)
    const [playing, other] = [await open(), await open()]
    site.fault = down
    await playing.submit(ada)
    site.fault = null
    await other[call]()
    // So slow a line makes the score look newer than the removal.
    site.fault = (request) => {
      vi.setSystemTime(Date.now() + 5000)
      return site.handle(request)
    }
    await playing.flush()
    expect([playing.pending, await scoreOf(playing)]).toEqual([0, undefined])
    expect(await playing.submit(ada)).toMatchObject({ status: 'ranked' })
  },
)

test('a score that waits for its headers undoes no removal made meanwhile', async () => {
  const { site, open, scoreOf } = await setUp()
  withoutNetwork(site)
  const online = await open({
    async headers() {
      vi.setSystemTime(Date.now() + 1000)
      await site.board.remove(online.player)
      vi.setSystemTime(Date.now() + 1000)
      return {}
    },
  })
  expect([(await online.submit(ada)).status, await scoreOf(online)]).toEqual(['refused', undefined])
})
