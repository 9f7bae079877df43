import { serve } from '@retro/core/testing/serve'
import { expect, onTestFinished, test, vi } from 'vitest'
import { memory } from '../../src/index.js'
import { leaderboardHandler, Refusal } from '../../src/server.js'
import { ada, answering, broken, down, never, setUp, withoutNetwork } from './players.js'

async function redirectTo(url, status) {
  const old = await serve((request, response) => {
    response.writeHead(status, { location: url + request.url }).end()
  })
  onTestFinished(old.close)
  return old.url
}

test("problem holds the server's own reason, and subscribers hear of each change once", async () => {
  let refusal = new Refusal('Too many runs', { status: 429, retryAfter: 60 })
  const { open } = await setUp({ accept: (claim) => (refusal ? Promise.reject(refusal) : claim) })
  const online = await open()
  const heard = []
  online.subscribe(() => heard.push([online.pending, online.problem?.message]))
  await online.submit(ada)
  expect(online.problem).toMatchObject({ status: 429, code: 'refused', retryAfter: 60 })
  await online.flush()
  refusal = new Refusal('Busy', { status: 503 })
  await online.flush()
  refusal = null
  await online.flush()
  expect(heard).toEqual([
    [1, undefined],
    [1, 'Too many runs'],
    [1, 'Busy'],
    [0, undefined],
  ])
})

test.each([
  [answering(403, '{"code":403,"message":"Quota exceeded"}'), 403, 'Quota exceeded'],
  [answering(400, '{"code":"invalid","message":"No API key"}'), 400, 'No API key'],
  [answering(404, '{"code":"NOT_FOUND","error":"x"}'), 404, 'not as a leaderboard does'],
  [never, 0, 'timed out after 50 ms'],
])(
  'an answer that is not the handler’s leaves a score queued, and says why (%#)',
  async (fault, status, why) => {
    const { site, open } = await setUp()
    const online = await open({ timeout: fault === never ? 50 : 10_000 })
    site.fault = fault
    expect(await online.submit(ada)).toEqual({ status: 'queued' })
    expect(online.problem).toMatchObject({ status, code: undefined, message: expect.stringContaining(why) })
    await online.discard()
    expect(online.problem).toBeUndefined()
  },
)

test('headers that fail are a problem too', async () => {
  const online = await (await setUp()).open({ headers: broken })
  await online.submit(ada)
  expect(online.problem).toMatchObject({ status: 0, message: 'broken' })
})

test.each([
  ["the server's clock", { date: 'Fri, 01 Jan 2021 00:00:00 GMT' }, 'Fri, 01 Jan 2021 00:05:00 GMT'],
  ["the player's clock", {}, 'Fri, 01 Jan 2027 00:05:00 GMT'],
])('obeys Retry-After as a date, by %s', async (_, headers, date) => {
  const { site, open } = await setUp()
  withoutNetwork(site)
  vi.setSystemTime('2027-01-01T00:00Z')
  const online = await open()
  site.fault = answering(503, '', { ...headers, 'retry-after': date })
  await online.submit(ada)
  site.fault = null
  await vi.advanceTimersByTimeAsync(300_000)
  expect(online.pending).toBe(1)
  await vi.advanceTimersByTimeAsync(1000)
  await vi.waitUntil(() => online.pending === 0, { timeout: 30_000, interval: 1 })
  expect(Date.now()).toBeLessThan(Date.parse('2027-01-01T00:06Z'))
})

test('after three minutes of 503s, every queued score is ranked within 35 seconds', async () => {
  const { site, open, scoreOf } = await setUp()
  withoutNetwork(site)
  const online = await open()
  site.fault = down
  for (let run = 0; run < 9; run++) {
    await online.submit(ada)
    await vi.advanceTimersByTimeAsync(20_000)
  }
  site.fault = null
  const back = Date.now()
  while (online.pending > 0) await vi.advanceTimersByTimeAsync(50)
  expect(Date.now() - back).toBeLessThan(35_000)
  expect(await scoreOf(online)).toBe(45)
})

test('sends where there is no AbortSignal.timeout', async () => {
  const missing = vi.spyOn(AbortSignal, 'timeout').mockImplementation(() => {
    throw new TypeError('AbortSignal.timeout is not a function')
  })
  onTestFinished(() => missing.mockRestore())
  expect((await (await (await setUp()).open()).submit(ada)).status).toBe('ranked')
})

test('the largest data gets through a connection that is slower than the timeout', async () => {
  const { site, open } = await setUp()
  withoutNetwork(site)
  const online = await open()
  const data = 'x'.repeat(262_142)
  site.fault = async (request) => {
    await vi.advanceTimersByTimeAsync(35_000)
    return site.handle(request)
  }
  expect((await online.submit({ ...ada, data })).status).toBe('ranked')
  expect((await site.board.get(online.player)).data).toBe(data)
})

test.each([301, 308])('a %i is named, and movedFrom keeps the player and the queue', async (status) => {
  const { site, open, scoreOf } = await setUp()
  const url = await redirectTo(site.url, status)
  const before = await open({ url })
  expect(await before.submit(ada)).toEqual({ status: 'queued' })
  expect(before.problem).toMatchObject({
    status,
    message: expect.stringContaining(`redirects to ${site.url}`),
  })
  expect((await before.top()).total).toBe(0)
  before.close()

  const unaware = await open()
  expect([unaware.player === before.player, unaware.pending]).toEqual([false, 0])
  site.fault = down
  for (const tab of await Promise.all([open({ movedFrom: url }), open({ movedFrom: url })])) {
    expect([tab.player, tab.pending]).toEqual([before.player, 1])
    tab.close()
  }
  site.fault = null
  const later = await open()
  await later.flush()
  expect([later.player, await scoreOf(later)]).toEqual([before.player, 5])
})

test('a 308 within the origin is followed, and a refusal behind it is final', async () => {
  const { site, open } = await setUp({
    accept: (claim) => (claim.score > 5 ? Promise.reject(new Refusal('too good')) : claim),
  })
  site.fault = (request) =>
    request.url.includes('/old/')
      ? answering(308, null, { location: request.url.replace('/old/', '/') })()
      : site.handle(request)
  const online = await open({ url: `${site.url}/old` })
  expect((await online.submit(ada)).status).toBe('ranked')
  expect(await online.submit({ ...ada, score: 6 })).toEqual({ status: 'refused', reason: 'too good' })
})

test('a score whose reply was lost counts once after two moves', async () => {
  const { site, open, scoreOf } = await setUp()
  const [first, second] = [`${site.url}/1`, `${site.url}/2`]
  site.fault = (request) => site.handle(request).then(down)
  const before = await open({ url: first })
  await before.submit(ada)
  before.close()
  site.fault = down
  const between = await open({ url: second, movedFrom: first })
  between.close()
  site.fault = null
  const after = await open({ movedFrom: second })
  await after.flush()
  expect([after.player, after.pending, await scoreOf(after)]).toEqual([before.player, 0, 5])
})

test('movedFrom changes nothing for a new player, nor when it is the url itself', async () => {
  const { site, open } = await setUp()
  const storage = memory()
  site.fault = down
  const online = await open({ storage, movedFrom: `${site.url}/old` })
  await online.submit(ada)
  const again = await open({ storage, movedFrom: `${site.url}/` })
  expect([again.player, again.pending]).toEqual([online.player, 1])
})

test('scores for a board that is not deployed yet wait, ask seldom and one for all, and then count', async () => {
  const { site, open, scoreOf } = await setUp()
  withoutNetwork(site)
  site.fault = vi.fn(leaderboardHandler({ boards: [site.other], accept: (claim) => claim }))
  const online = await open()
  for (let run = 0; run < 5; run++) expect(await online.submit(ada)).toEqual({ status: 'queued' })
  expect(online.problem).toMatchObject({ code: 'unknown-board', message: 'there is no board "main"' })
  site.fault.mockClear()
  await vi.advanceTimersByTimeAsync(299_000)
  await online.flush()
  expect(site.fault).toHaveBeenCalledOnce()
  site.fault = null
  await vi.advanceTimersByTimeAsync(331_000)
  await vi.waitUntil(() => online.pending === 0, { timeout: 30_000, interval: 1 })
  expect(await scoreOf(online)).toBe(25)
})

test('a score for a board that never comes is refused after a week', async () => {
  const { site, open } = await setUp()
  withoutNetwork(site)
  const onRefused = vi.fn()
  const online = await open({ board: 'mian', onRefused })
  await online.submit(ada)
  vi.setSystemTime(Date.now() + 7 * 86_400_000)
  await online.submit({ ...ada, score: 6 })
  expect(online.pending).toBe(2)
  vi.setSystemTime(Date.now() + 1)
  await online.flush()
  expect(online.pending).toBe(1)
  expect(onRefused.mock.calls).toMatchObject([[{ ...ada, reason: 'there is no board "mian"' }]])
})
