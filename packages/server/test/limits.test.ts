import { expect, onTestFinished, test, vi } from 'vitest'
import { Flood } from '../testing/flood.js'
import { breakWrites, namesOn, Player, padded, scratch, serveHere, spendAnHour } from './support.js'

const from = (address) => ({ 'x-forwarded-for': address })

test('an address is an IPv4 one or a /56, as the last proxy that is trusted saw it', async () => {
  const { url } = await serveHere({ playersPerAddress: 1, trustProxy: ['loopback', '10.0.0.0/8'] })
  for (const address of ['203.0.113.9', '2001:db8:1:2ff:a:b:c:d', 'junk'])
    await spendAnHour(new Player(), url, from(address))
  const isLimited = async (address) =>
    (await new Player().post(url, 'rename', {}, from(address))).status === 429
  for (const same of [
    '::ffff:203.0.113.9',
    '192.0.2.1, 203.0.113.9, 10.1.1.1',
    '2001:db8:1:200::1',
    'other junk',
  ])
    expect(await isLimited(same), same).toBe(true)
  for (const other of ['203.0.113.9, 192.0.2.1', '2001:db8:1:300::1', 'fe80::1%eth0'])
    expect(await isLimited(other), other).toBe(false)
})

test('one pupil over their limit does not stop the class', async () => {
  const { url } = await serveHere({ playersPerAddress: 2 })
  const [ada, bo] = [new Player(), new Player('BO')]
  await spendAnHour(ada, url)
  await spendAnHour(ada, url)
  const { status, error, retryAfter } = await ada.submit(url)
  expect([status, error]).toEqual([429, 'You have sent too many runs this hour.'])
  expect(retryAfter).toBeGreaterThan(3000)
  expect((await bo.submit(url)).status).toBe(200)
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
  const replies = await Promise.all(Array.from({ length: 121 }, () => fetch(`${url}api/top?board=main`)))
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

test('a read is charged for each 100 bytes of its answer, of which a player has 250 in five seconds', async () => {
  vi.setSystemTime(Date.now())
  onTestFinished(() => vi.useRealTimers())
  const { url } = await serveHere({ playersPerAddress: 1 })
  for (let row = 0; row < 5; row++) await new Player('山田太郎山田太郎').submit(url)
  const replies = await Promise.all(Array.from({ length: 100 }, () => fetch(`${url}api/top?board=main`)))
  const { byteLength } = await replies.find(({ ok }) => ok).arrayBuffer()
  expect(count(replies, 200)).toBe(Math.ceil(250 / Math.ceil(byteLength / 100)))
})

test('recordings that claim two hours and end at once cost only the work done', async () => {
  const { url } = await serveHere()
  for (let index = 0; index < 101; index++) {
    const stranger = new Player()
    const data = { ...stranger.run(), steps: 432_000 }
    expect((await stranger.submit(url, { board: 'runs', data })).error).toMatch('go on after')
  }
  const ada = new Player()
  expect((await ada.submit(url)).status).toBe(200)
})

test('stored bytes are charged, even if they come at once', async () => {
  const { url } = await serveHere({ playersPerAddress: 1 })
  const players = Array.from({ length: 5 }, () => new Player())
  const sendAll = () => Promise.all(players.map((player) => player.submit(url, padded(62_000))))
  await sendAll()
  const refusals = (await sendAll()).filter(({ retryAfter }) => retryAfter > 3000)
  expect(await namesOn(url)).toHaveLength(2)
  expect(refusals.length).toBeGreaterThanOrEqual(3)
})

test('so are the bytes of a score that is no better, on a board that keeps them', async () => {
  const { url } = await serveHere()
  const ada = new Player('ADA', 'sum')
  const statuses = []
  for (let time = 0; time < 3; time++)
    statuses.push((await ada.submit(url, { score: -1, ...padded(150 * 1024) })).status)
  expect(statuses).toEqual([200, 200, 429])
})

test('a 503 costs nothing', async () => {
  const database = scratch('board.db')
  const { url } = await serveHere({ database, playersPerAddress: 1 })
  const ada = new Player()
  const send = async () => (await ada.submit(url, { board: 'jam' })).status
  // Each write costs at least a point, so this leaves room for under 50.
  await ada.submit(url, padded(125 * 1024))
  const mend = breakWrites(database)
  for (let time = 0; time < 50; time++) expect(await send()).toBe(503)
  mend()
  expect(await send()).toBe(200)
})

test('while one caller sends all that the limits allow, a player of that address who is on the board is ranked', async () => {
  const { url } = await serveHere({ playersPerAddress: 4, queue: 2 })
  const ada = new Player()
  await ada.submit(url)
  const flood = new Flood(
    Array.from({ length: 1000 }, () => new Player().id),
    Array.from({ length: 6 }, () => ({ caller: new Player(), score: 1, ...padded(30_000) })),
  )
  const stop = new AbortController()
  const sent = flood.send(url, AbortSignal.any([stop.signal, AbortSignal.timeout(60_000)]))
  const isRanked = async () => expect(await ada.submit(url)).toMatchObject({ status: 200 })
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

test('ids that an address has gathered over the hours cannot spend more than five times its points', async () => {
  vi.setSystemTime(Date.now())
  onTestFinished(() => vi.useRealTimers())
  const { url } = await serveHere({ playersPerAddress: 1 })
  const gathered = Array.from({ length: 12 }, () => new Player())
  for (const player of gathered) {
    expect((await player.submit(url)).status).toBe(200)
    vi.setSystemTime(Date.now() + 3_600_001)
  }
  const replies = []
  // Each costs 250 of the player's 300 points.
  for (const player of gathered) replies.push(await player.submit(url, { score: 2, ...padded(121 * 1024) }))
  expect(replies.map(({ status }) => status)).toEqual([...Array(6).fill(200), ...Array(6).fill(429)])
  expect(replies.at(-1).error).toMatch('this address')
  expect((await gathered.at(-1).post(url, 'remove', {})).status).toBe(200)
})
