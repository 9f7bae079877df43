import { DAY_MS, dailySeed, dayOf } from '@retro/deadbolt'
import { Leaderboard, memoryRanks } from '@retro/highscores/leaderboard'
import { leaderboardHandler, Refusal } from '@retro/highscores/server'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Online } from '../../src/platform/online/online.js'
import { Cabinet, profile } from './cabinet.js'

const NOON = Date.UTC(2027, 2, 10, 12)

let server = {}
beforeEach(() => {
  vi.setSystemTime(NOON)
  const store = memoryRanks()
  const daily = new Leaderboard({ name: 'daily', store, periods: ['day'] })
  const heist = new Leaderboard({ name: 'heist', store, periods: ['all', 'week'] })
  const handle = leaderboardHandler({
    boards: [daily, heist],
    shareData: true,
    allowRemove: true,
    accept: (claim) => claim,
    acceptName({ name }) {
      if (name === 'RUDE') throw new Refusal('Not that name.')
    },
  })
  server = { daily, heist, isDown: false, routes: new Set() }
  vi.stubGlobal('fetch', async (url, init) => {
    server.routes.add(new URL(url).pathname)
    if (server.isDown) throw new TypeError('fetch failed')
    return handle(new Request(url, init))
  })
})
afterEach(() => vi.useRealTimers().unstubAllGlobals())

async function open(home = profile()) {
  const cabinet = await Cabinet.open(home, 'online', 'heist')
  cabinet.app.services.online = await Online.open('https://example.test/api', home)
  return cabinet
}

const heard = (cabinet, text) =>
  expect.poll(() => cabinet.settle().then(() => cabinet.app.summary), { timeout: 20_000 }).toContain(text)
const namesOn = async (board) => (await board.top()).entries.map(({ name }) => name)

/** Plays until it has scored, and stops at what follows the table's name. */
async function play(cabinet, route = { to: 'daily' }) {
  cabinet.app.go(route)
  cabinet.playTo(1)
  await cabinet.finish()
  for (await cabinet.settle(); cabinet.screenName === 'name'; ) await enterName(cabinet, 'ADA')
}

async function enterName(cabinet, name) {
  await cabinet.type(name)
  await cabinet.press('start')
}

async function agree(cabinet, name) {
  await heard(cabinet, 'Go on the online board?')
  await cabinet.pick('yes')
  await enterName(cabinet, name)
}

test('a player who says no is not asked again, and sends nothing until they change their mind', async () => {
  const cabinet = await open()
  await play(cabinet)
  await heard(cabinet, 'Go on the online board?')
  await cabinet.pick('back')
  await play(cabinet, { to: 'play', players: 1 })
  await heard(cabinet, 'NOT SENT ONLINE')
  expect([...server.routes].filter((route) => route !== '/api/top')).toEqual([])

  await cabinet.pick('share')
  await cabinet.pick('join')
  await agree(cabinet, 'RUDE')
  await heard(cabinet, 'Not that name.')
  await enterName(cabinet, 'EVE')
  await heard(cabinet, 'OF 1 THIS WEEK')
  await expect.poll(() => namesOn(server.daily)).toEqual(['EVE'])
})

test('Classic, two-player and continued runs stay in the browser', async () => {
  const cabinet = await open()
  await cabinet.app.services.online.agree('ADA')
  const continued = { floor: 2, upgrades: [] }
  for (const game of [{ mode: 'classic' }, { players: 2 }, { continued, seed: dailySeed(dayOf(NOON)) }])
    await play(cabinet, { to: 'play', players: 1, ...game })
  expect(server.routes).not.toContain('/api/submit')
  expect(cabinet.app.services.daily.best).toBeUndefined()
})

test('a run that waited and is then refused shows the reason, and goes again under another name', async () => {
  server.isDown = true
  const first = await open()
  await play(first)
  await agree(first, 'RUDE')
  await heard(first, 'SERVER AWAY')

  server.isDown = false
  const cabinet = await open(first.home)
  await heard(cabinet, 'NOT RANKED: Not that name.')
  await cabinet.pick('settings')
  await cabinet.pick('online')
  await cabinet.pick('name')
  await enterName(cabinet, 'EVE')
  await expect.poll(() => namesOn(server.daily)).toEqual(['EVE'])
})

test('turning it off drops the runs that wait, and leaving deletes those that were ranked', async () => {
  const cabinet = await open()
  const { online } = cabinet.app.services
  await online.agree('ADA')
  await play(cabinet, { to: 'play', players: 1 })
  await heard(cabinet, 'ONLINE #1 OF 1 THIS WEEK')
  server.isDown = true
  await play(cabinet)
  await heard(cabinet, 'SERVER AWAY')
  cabinet.app.go({ to: 'online' })
  await heard(cabinet, 'SEND MY RUNS, ON')
  await cabinet.pick('send')
  server.isDown = false
  expect((await open(cabinet.home)).app.services.online.isWaiting).toBe(false)
  expect([await namesOn(server.daily), await namesOn(server.heist)]).toEqual([[], ['ADA']])

  await cabinet.pick('erase')
  await cabinet.pick('yes')
  await heard(cabinet, 'off the board')
  expect(await namesOn(server.heist)).toEqual([])
})

test("the title counts down to the next day's heist, which starts with no best", async () => {
  const cabinet = await Cabinet.open(profile(), 'any', 'heist')
  await play(cabinet)
  const [score] = cabinet.screen.outcome.scores
  await cabinet.pick('leave')
  expect(cabinet.app.summary).toContain(`BEST ${score} · NEXT 12H`)
  vi.setSystemTime(NOON + DAY_MS / 2)
  expect(cabinet.app.summary).toContain('NO DAILY SCORE YET · NEXT 24H')
  await cabinet.pick('daily')
  expect(cabinet.screen.run.options.seed).toBe(dailySeed(dayOf(NOON) + 1))
})

test.each([
  [`#watch=day-${dayOf(NOON)}-${'a'.repeat(32)}.`, 'no longer on the board'],
  ['#watch=day-20887-abc', 'cut short'],
])('the link %s says why there is no replay', async (link, reason) => {
  const cabinet = await open()
  await cabinet.app.open(link)
  await heard(cabinet, reason)
})
