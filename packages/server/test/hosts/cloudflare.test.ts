import { existsSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { beforeEach, expect, test } from 'vitest'
import { serveOnMiniflare, TOKEN } from '../on-miniflare.js'
import { operate } from '../operating.js'
import { command, namesOn, Player, read, scratch, spendAnHour } from '../support.js'

const HOUR = 3_600_000
const from = (address) => ({ 'cf-connecting-ip': address })

// The object's limits begin again on the hour.
beforeEach(async () => {
  const left = HOUR - (Date.now() % HOUR)
  if (left < 60_000) await setTimeout(left)
}, 70_000)

test('ranks replays, refuses as Node does, and lets the pages of its origins read each answer', async () => {
  const { url, output } = await serveOnMiniflare()
  const ada = new Player('ADA', 'runs')
  const data = ada.run()
  expect((await ada.submit(url, { data })).standings.all).toMatchObject({ rank: 1, score: 60 })
  expect((await new Player('BO', 'runs').submit(url, { data })).error).toMatch('another player')
  expect((await ada.post(url, 'rename', { name: 'SH1T' })).status).toBe(422)
  expect((await ada.submit(url, { data: 'x'.repeat(2 ** 20) })).status).toBe(413)
  expect(await read(url, 'health')).toMatchObject({ ok: true })
  expect((await read(url, 'top', { board: 'bans' })).code).toBe('unknown-board')
  for (const [method, origin, status, allowed] of [
    ['OPTIONS', 'https://darts.example', 204, 'https://darts.example'],
    ['GET', 'https://darts.example', 200, 'https://darts.example'],
    ['GET', 'https://other.example', 200, null],
    ['GET', undefined, 200, null],
    ['OPTIONS', undefined, 204, null],
  ]) {
    const reply = await fetch(`${url}api/top?board=runs`, { method, headers: origin && { origin } })
    expect([reply.status, reply.headers.get('access-control-allow-origin')]).toEqual([status, allowed])
  }
  expect(output()).toMatch(`"player":"${ada.id}","score":60,"msg":"verified"`)
  expect(output()).not.toMatch(ada.secret)
})

test('an accept that waits too long is told to try later, and holds up others no longer', async () => {
  const { url } = await serveOnMiniflare()
  expect(await new Player().submit(url, { data: { wait: 60_000 } })).toMatchObject({
    status: 503,
    retryAfter: 5,
  })
  expect((await new Player().submit(url, { data: { wait: 10 } })).status).toBe(200)
})

test('verifying is charged by the steps that were played, not by those that were claimed', async () => {
  const { url } = await serveOnMiniflare()
  const [ada, bo] = [new Player('ADA', 'runs'), new Player('BO', 'runs')]
  const [long, boastful] = [ada.run({}, 400_000), { ...bo.run(), steps: 400_000 }]
  const statuses = async (player, data) => {
    const got = []
    for (let time = 0; time < 9; time++) got.push((await player.submit(url, { data })).status)
    return got
  }
  expect(await statuses(ada, long)).toEqual([...Array(8).fill(200), 429])
  expect(await statuses(bo, boastful)).toEqual(Array(9).fill(422))
})

test('killed and evicted under load, it loses and doubles no confirmed score, and its limits hold', async () => {
  const { url, evict, killAndRestart } = await serveOnMiniflare({ playersPerAddress: 4 })
  const greedy = new Player()
  for (const player of [greedy, new Player(), new Player()])
    await spendAnHour(player, url, from('192.0.2.200'))
  const players = Array.from({ length: 24 }, (_, index) => new Player(`P${index}`, 'sum'))
  const SCORES = 20
  let [confirmed, unanswered] = [0, 0]

  // As a game does: the same id until there is an answer.
  async function play(player, index) {
    for (let score = 1, tries = 0; score <= SCORES && tries < 1000; tries++) {
      const reply = await player.submit(url, { id: `${score}` }, from(`192.0.2.${index}`)).catch(() => {})
      expect([undefined, 200, 500, 503]).toContain(reply?.status)
      if (reply?.status === 200) {
        expect(reply.standings.all.score).toBe(score++)
        confirmed++
      } else await setTimeout(100, unanswered++)
    }
  }
  async function harm() {
    for (const [index, blow] of [evict, killAndRestart, evict, evict, killAndRestart, evict].entries()) {
      await expect.poll(() => confirmed, { interval: 2, timeout: 60_000 }).toBeGreaterThan(60 * (index + 1))
      await blow()
    }
  }
  await Promise.all([harm(), ...players.map(play)])

  expect(unanswered).toBeGreaterThan(0)
  const { entries } = await read(url, 'top', { board: 'sum', limit: 100 })
  expect(entries.map(({ score }) => score)).toEqual(players.map(() => SCORES))
  expect((await greedy.submit(url, {}, from('192.0.2.201'))).error).toMatch('You have sent too many')
  expect((await new Player().submit(url, {}, from('192.0.2.200'))).error).toMatch('from this address')
})

test.each([
  ['new players', (url, headers) => new Player().submit(url, { id: 'a' }, headers)],
  ['renames', (url, headers) => new Player().post(url, 'rename', {}, headers)],
  ['removals', (url, headers) => new Player().post(url, 'remove', {}, headers)],
  [
    'health',
    (url, headers) =>
      fetch(`${url}api/health`, { headers }).then(async (reply) => ({
        status: reply.status,
        ...(await reply.json()),
      })),
  ],
])('an address that sends only %s, many at once, gets its share of the rows and no more', async (_, send) => {
  const { url, rows, evict } = await serveOnMiniflare({ playersPerAddress: 2 })
  await new Player().submit(url)
  const before = await rows()
  const burst = () => Promise.all(Array.from({ length: 50 }, () => send(url, from('192.0.2.1'))))
  for (let time = 0; time < 60; time++) if ((await burst()).every(({ status }) => status === 429)) break
  const spent = await rows()
  // Its share is 500, and small costs are noted by chance.
  expect(spent.written - before.written).toBeLessThan(1500)
  await evict()
  expect(new Set((await burst()).map(({ status }) => status))).toEqual(new Set([429]))
  // A refusal writes nothing but, now and then, the note of the rows that it read.
  expect((await rows()).written).toBeLessThan(10)
  expect((await new Player().submit(url, {}, from('192.0.2.2'))).status).toBe(200)
})

test('rows that are read count too, and the refusal lasts until midnight UTC', async () => {
  const { url, rows, evict } = await serveOnMiniflare({ playersPerAddress: 2 })
  const players = Array.from({ length: 60 }, () => new Player())
  await Promise.all(
    players.map((player, score) => player.submit(url, { score }, from(`198.51.100.${score}`))),
  )
  let [reply, spent] = [{}, 0]
  for (let time = 0; time < 300 && reply.status !== 429; time++) {
    // The limits of a minute go with the object's memory, so only the day's is left.
    await evict()
    reply = await players[0].post(url, 'among', { players: players.map(({ id }) => id) }, from('192.0.2.1'))
    spent += (await rows()).read
  }
  expect(reply.error).toMatch('today')
  expect(Math.abs(reply.retryAfter - (86_400 - ((Date.now() / 1000) % 86_400)))).toBeLessThan(30)
  expect(spent).toBeLessThan(75_000)
})

test('an operator bans, removes, backs up and restores while it runs', async () => {
  const { url, env } = await serveOnMiniflare()
  await operate(url, env, { RETRO_DATABASE: scratch('new.db') })
})

test('a wrong or missing token gets nothing, and with none set the route does not exist', async () => {
  const [guarded, ...closed] = await Promise.all(
    [{ RETRO_TOKEN: TOKEN }, {}, { RETRO_TOKEN: ' ' }].map((secrets) => serveOnMiniflare({ secrets })),
  )
  const ada = new Player()
  const body = JSON.stringify({ name: 'ban', args: [ada.id] })
  for (const { url } of [guarded, ...closed]) {
    await ada.submit(url)
    for (const authorization of [
      undefined,
      '',
      'Bearer',
      'Bearer undefined',
      'Bearer %20',
      `Bearer ${ada.secret}`,
    ]) {
      // A refusal leaves the body unread, after which workerd may drop the connection.
      const headers = { connection: 'close', ...(authorization !== undefined && { authorization }) }
      const reply = await fetch(`${url}api/operate`, { method: 'POST', headers, body })
      expect([reply.status, await reply.text()]).toEqual([
        url === guarded.url ? 401 : 404,
        expect.not.stringMatching('ADA'),
      ])
    }
    expect(await namesOn(url)).toEqual(['ADA'])
  }
  const file = scratch('backup')
  for (const [env, reason] of [
    [{ ...guarded.env, RETRO_TOKEN: `${TOKEN}s` }, "not the Worker's"],
    [{ ...guarded.env, RETRO_TOKEN: '' }, 'needs the'],
    [{ ...guarded.env, RETRO_URL: guarded.url }, 'ends in /api'],
    [{ ...guarded.env, RETRO_DATABASE: scratch('board.db') }, 'cannot be used with'],
    [closed[0].env, 'no Worker with a RETRO_TOKEN.*dev.vars'],
  ])
    expect(await command(env, 'backup', file)).toEqual({ code: 1, output: expect.stringMatching(reason) })
  expect(existsSync(file)).toBe(false)
})
