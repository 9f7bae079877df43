import { dailySeed, dayOf } from '@retro/rules'
import { expect, onTestFinished, test, vi } from 'vitest'
import { addressReader } from '../src/limits/address.js'
import { Flood } from '../testing/flood.js'
import { Player, paddedRun } from '../testing/player.js'
import { breakWrites, givenUp, idleFor, namesOn, scratch, serveHere, spendAnHour } from './support.js'

const from = (address) => ({ 'x-forwarded-for': address })

test.each([
  [[], '203.0.113.9', '198.51.100.1', '203.0.113.9'],
  [[], '::ffff:203.0.113.9', undefined, '203.0.113.9'],
  [[], '2001:db8:1:2ff:a:b:c:d', undefined, '2001:db8:1:200::/56'],
  [[], 'fe80::1%eth0', undefined, 'fe80::/56'],
  [['loopback'], '203.0.113.9', '198.51.100.1', '203.0.113.9'],
  [['loopback'], '::1', '192.0.2.1, 198.51.100.1', '198.51.100.1'],
  [['loopback', '10.0.0.0/8'], '127.0.0.1', '192.0.2.1, 198.51.100.1, 10.1.1.1', '198.51.100.1'],
  [['loopback'], '127.0.0.1', 'junk', 'unknown'],
])('behind %j, a request from %s for %s counts as %s', (proxies, remoteAddress, forwarded, key) => {
  expect(addressReader(proxies)({ socket: { remoteAddress }, headers: from(forwarded) })).toBe(key)
})

test('one pupil over their limit does not stop the class', async () => {
  const { url } = await serveHere({ playersPerAddress: 2 })
  const [ada, bo] = [new Player(), new Player('BO')]
  await spendAnHour(ada, url)
  await spendAnHour(ada, url)
  const { status, error, retryAfter } = await ada.submit(url, ada.run())
  expect([status, error]).toEqual([429, 'You have sent too many runs this hour.'])
  expect(retryAfter).toBeGreaterThan(3000)
  expect((await bo.submit(url, bo.run())).status).toBe(200)
  expect((await ada.post(url, 'remove', {})).status).toBe(200)
})

test.each([
  [[], 429],
  [['loopback'], 200],
])('behind %j, a new player who names another address gets %i', async (trustProxy, status) => {
  const { url } = await serveHere({ playersPerAddress: 1, trustProxy })
  await spendAnHour(new Player(), url, from('192.0.2.1'))
  expect((await new Player().post(url, 'rename', {}, from('192.0.2.1'))).error).toMatch('from this address')
  expect((await new Player().post(url, 'rename', {}, from('192.0.2.2'))).status).toBe(status)
})

test('reads are limited too, but not the health route', async () => {
  const { url } = await serveHere({ playersPerAddress: 1 })
  const replies = await Promise.all(Array.from({ length: 121 }, () => fetch(`${url}api/top?board=daily`)))
  expect(replies.filter(({ ok }) => !ok).map(({ status }) => status)).toEqual([429])
  expect((await fetch(`${url}api/health`)).status).toBe(200)
})

const count = (replies, status) => replies.filter((reply) => reply.status === status).length

test('reads are charged by their rows, even if they come at once, and only to their address', async () => {
  vi.setSystemTime(Date.now())
  onTestFinished(() => vi.useRealTimers())
  const { url } = await serveHere({ trustProxy: ['loopback'] })
  const caller = new Player()
  const players = Array.from({ length: 1000 }, () => new Player().id)
  const among = (headers) => caller.post(url, 'among', { players }, headers)
  const replies = await Promise.all(Array.from({ length: 20 }, () => among()))
  expect([count(replies, 200), count(replies, 429)]).toEqual([2, 18])
  expect((await among(from('192.0.2.1'))).status).toBe(200)
  vi.setSystemTime(Date.now() + Math.max(...replies.map(({ retryAfter }) => retryAfter)) * 1000)
  expect((await among()).status).toBe(200)
})

test('recordings that claim two hours and end at once cost only the work done', async () => {
  const { url } = await serveHere()
  for (let index = 0; index < 101; index++) {
    const stranger = new Player()
    const data = givenUp(stranger)
    data.inputs[0] += idleFor(119)
    expect((await stranger.submit(url, data)).error).toMatch('go on after')
  }
  const ada = new Player()
  expect((await ada.submit(url, ada.run())).status).toBe(200)
})

test('stored bytes are charged, even if they come at once', async () => {
  const { url } = await serveHere({ playersPerAddress: 1 })
  const players = Array.from({ length: 5 }, () => new Player())
  const runs = players.map(({ id }) => paddedRun(id, 62_000))
  const sendAll = () => Promise.all(players.map((player, index) => player.submit(url, runs[index])))
  await sendAll()
  const refusals = (await sendAll()).filter(({ retryAfter }) => retryAfter > 3000)
  expect(await namesOn(url)).toHaveLength(2)
  expect(refusals.length).toBeGreaterThanOrEqual(3)
})

test('a 503 costs nothing', async () => {
  const database = scratch('board.db')
  const { url } = await serveHere({ database, playersPerAddress: 1 })
  const ada = new Player()
  const run = ada.run(dailySeed(dayOf(Date.now())))
  const send = async () => (await ada.submit(url, run, { board: 'daily' })).status
  // Each write costs at least a point, so this leaves room for under 50.
  await ada.submit(url, paddedRun(ada.id, 125 * 1024))
  const mend = breakWrites(database)
  for (let time = 0; time < 50; time++) expect(await send()).toBe(503)
  mend()
  expect(await send()).toBe(200)
})

test('while one caller sends all that the limits allow, a player of that address who is on the board is ranked', async () => {
  const { url } = await serveHere({ playersPerAddress: 4, queue: 2 })
  const ada = new Player()
  const runs = Array.from({ length: 4 }, (_, index) => ada.run(`seed ${index}`, 10 * index))
  await ada.submit(url, runs.pop())
  const flood = new Flood(
    Array.from({ length: 1000 }, () => new Player().id),
    6,
    30_000,
  )
  const stop = new AbortController()
  const sent = flood.send(url, AbortSignal.any([stop.signal, AbortSignal.timeout(60_000)]))
  const isRanked = async () => expect(await ada.submit(url, runs.pop())).toMatchObject({ status: 200 })
  try {
    await vi.waitUntil(() => flood.answers['submit 200'], { timeout: 30_000, interval: 5 })
    await isRanked()
    const newcomerWaitsLong = async () => (await new Player().post(url, 'rename', {})).retryAfter > 3000
    await vi.waitUntil(newcomerWaitsLong, { timeout: 30_000 })
    await isRanked()
    await isRanked()
  } finally {
    stop.abort()
    await sent
  }
  expect(flood.answers['among 429']).toBeGreaterThan(0)
})
