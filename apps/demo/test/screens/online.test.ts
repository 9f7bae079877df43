import { Leaderboard, memoryRanks } from '@retro/highscores/leaderboard'
import { leaderboardHandler, Refusal } from '@retro/highscores/server'
import { DAY_MS, dailySeed, dayOf, timeOnBoard } from '@retro/rules'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Online } from '../../src/platform/online/online.js'
import { backupText } from '../../src/transfer/backup.js'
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
    accept(claim) {
      try {
        return { ...claim, at: timeOnBoard(claim.board, claim.data.seed, server.now ?? Date.now()) }
      } catch ({ message }) {
        throw new Refusal(message)
      }
    },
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

/** Plays until it has scored. */
async function play(cabinet, route = { to: 'daily' }) {
  cabinet.app.go(route)
  cabinet.playTo(1)
  await end(cabinet)
}

/** Stops at what follows the table's name. */
async function end(cabinet) {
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

test('agreeing sends every run of the visit, and not only the last', async () => {
  const cabinet = await open()
  await cabinet.app.services.online.decline()
  await play(cabinet)
  vi.setSystemTime(NOON + DAY_MS)
  await play(cabinet)
  await cabinet.app.services.online.agree('ADA')
  for (const at of [NOON, NOON + DAY_MS])
    await expect.poll(async () => (await server.daily.top({ at })).total).toBe(1)
})

test.each([
  ['Sunday', 4, 1],
  ['Monday', 5, 0],
])(
  "a Wednesday's best Heist, whose tab was closed, goes online on %s only in its week",
  async (_, days, total) => {
    const first = await open()
    first.app.go({ to: 'play', players: 1 })
    first.playTo(first.app.table.rows.at(-1).score + 1)
    await first.finish()
    await first.settle()

    vi.setSystemTime(NOON + days * DAY_MS)
    const cabinet = await open(first.home)
    const { online } = cabinet.app.services
    cabinet.app.go({ to: 'join' })
    await agree(cabinet, 'ADA')
    await expect.poll(() => online.consent.agreed && !online.isWaiting).toBe(true)
    expect((await server.heist.top()).total).toBe(total)
  },
)

test.each([
  ['the next day', 1, 1, 'ONLINE #1 OF 1 YESTERDAY', 'day'],
  ['two days on', 2, 2, 'THAT DAILY HAS CLOSED. ONLINE #1 OF 1 THIS WEEK', 'week'],
  ['by a clock that has been put back', -1, 0, 'ONLINE #1 OF 1 TODAY', 'day'],
])(
  'a daily run that ends %s is ranked where it counts',
  async (_, deviceDays, serverDays, status, period) => {
    const cabinet = await open()
    await cabinet.app.services.online.agree('ADA')
    cabinet.app.go({ to: 'daily' })
    cabinet.playTo(1)
    vi.setSystemTime(NOON + deviceDays * DAY_MS)
    server.now = NOON + serverDays * DAY_MS
    await end(cabinet)
    await heard(cabinet, status)
    await cabinet.pick('share')
    await heard(cabinet, 'COPY THE RESULT')
    await cabinet.pick('copy')
    expect(cabinet.downloads.at(-1)).toContain(`#watch=${period}-`)
  },
)

test('a saved run from another browser says why it is not ranked, and is not sent', async () => {
  const [there, here] = [await open(), await open()]
  await here.app.services.online.agree('ADA')
  there.app.go({ to: 'daily' })
  there.playTo(1)
  await there.press('pause')
  await here.drop(backupText({ runs: await there.app.services.savedRuns.review() }))
  await here.press('start')
  const [saved] = await here.app.services.savedRuns.review()
  here.app.go({ to: 'continue', saved })
  await heard(here, 'Paused')
  await end(here)
  await heard(here, 'NOT RANKED: The run was begun by another player or browser.')
  expect(server.routes).not.toContain('/api/submit')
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

test('a player who stops while storage is full is not sent from again at the next visit', async () => {
  const first = await open()
  await first.app.services.online.agree('ADA')
  first.home.records.update = async () => false
  await first.app.services.online.decline()
  await play(await open(first.home))
  expect(server.routes).not.toContain('/api/submit')
})

test("the title counts down to the next day's heist, which starts with no best", async () => {
  const cabinet = await Cabinet.open(profile(), 'any', 'heist')
  await play(cabinet)
  const [score] = cabinet.screen.outcome.scores
  await cabinet.pick('leave')
  expect(cabinet.app.summary).toContain(`BEST ${score} · NEXT 12H`)
  vi.setSystemTime(NOON + DAY_MS / 2)
  expect(cabinet.app.summary).toContain('DAILY HEIST ENDS IN 24H')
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
