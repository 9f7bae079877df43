import { readFileSync } from 'node:fs'
import { DAY_MS, dailySeed, dayOf } from '@retro/rules'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { backupText } from '../../src/backup/backup.js'
import { Cabinet, dumpedProfile, profile } from '../cabinet.js'
import { boardServer, end, enterName, NOON, open } from './online-player.js'

let server = {}
beforeEach(() => {
  // Or one test's retries would reach the next test's server.
  vi.useFakeTimers({ now: NOON, toFake: ['Date', 'setTimeout', 'clearTimeout'] })
  server = Object.assign(boardServer(), { isDown: false, routes: new Set() })
  vi.stubGlobal('fetch', async (url, init) => {
    server.routes.add(new URL(url).pathname)
    if (server.isDown) throw new TypeError('fetch failed')
    return server.handle(new Request(url, init))
  })
})
afterEach(() => vi.useRealTimers().unstubAllGlobals())

const heard = (cabinet, text) =>
  expect.poll(() => cabinet.settle().then(() => cabinet.app.summary), { timeout: 20_000 }).toContain(text)
const namesOn = async (board) => (await board.top()).entries.map(({ name }) => name)

/** Plays until it has scored. */
async function play(cabinet, route = { to: 'daily' }) {
  cabinet.app.go(route)
  cabinet.playTo(1)
  await end(cabinet)
}

const join = (cabinet) => cabinet.app.services.online.membership.takeName('ADA', true)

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
  await cabinet.pick('send')
  await heard(cabinet, `this run of ${cabinet.app.services.online.latest.scores[0]}`)
  await agree(cabinet, 'RUDE')
  await heard(cabinet, 'Not that name.')
  await enterName(cabinet, 'EVE')
  await heard(cabinet, 'OF 1 THIS WEEK')
  expect([await namesOn(server.daily), await namesOn(server.heist)]).toEqual([[], ['EVE']])
})

test('Classic, two-player and continued runs stay in the browser', async () => {
  const cabinet = await open()
  await join(cabinet)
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
  await cabinet.pick('run')
  await cabinet.pick('send')
  await agree(cabinet, 'EVE')
  await expect.poll(() => namesOn(server.daily)).toEqual(['EVE'])
})

test('a run that an earlier visit could not enter in its table is not sent when it is entered', async () => {
  const first = await open()
  await first.app.services.online.membership.stop()
  await play(first)
  const { recording } = first.screen.outcome
  await join(first)
  await first.drop(backupText({ runs: [{ id: 'owed', status: 'ended', savedAt: NOON, recording }] }))
  await first.pick('yes')
  await heard(first, 'Imported')
  expect(server.routes).not.toContain('/api/submit')
})

test("a score that the server puts off shows the server's reason", async () => {
  const cabinet = await open()
  await join(cabinet)
  server.isBusy = true
  await play(cabinet)
  await heard(cabinet, 'THE SCORE WAITS: Too many runs this hour.')
})

test.each([
  ['its row on the board', ['scores', 'board', 'share']],
  ["its row in this browser's table", ['scores', 'row', 'share']],
])(
  'a run that is ranked after a reload is shared from %s, and its link says whose it is',
  async (_, items) => {
    const first = await open()
    await join(first)
    server.isDown = true
    first.app.go({ to: 'daily' })
    first.playTo(first.app.table.rows.at(-1).score + 1)
    await end(first)
    server.isDown = false
    const cabinet = await open(first.home)
    await expect.poll(() => namesOn(server.daily)).toEqual(['ADA'])
    for (const item of items) {
      const id =
        item === 'row' ? cabinet.screen.menu.items.find(({ label }) => label.includes('ADA')).id : item
      await expect.poll(() => cabinet.screen.menu.items.map((each) => each.id)).toContain(id)
      await cabinet.pick(id)
    }
    await heard(cabinet, 'ONLINE #1 OF 1')
    await cabinet.pick('copy')
    const friend = await open()
    await friend.app.open(new URL(cabinet.downloads[0].split(' ').at(-1)).hash)
    await heard(friend, 'Selected: RACE THIS RUN')
    await friend.pick('watch')
    await heard(friend, ', by ADA.')
  },
)

test("a long board opens on the player's row, and goes on to every rank", async () => {
  const cabinet = await open()
  await join(cabinet)
  const ranks = Array.from({ length: 40 }, (_, index) => index + 1)
  for (const rank of ranks) {
    const player = rank === 22 ? cabinet.app.services.online.player : `rival-${rank}`
    await server.daily.submit({ player, name: `N${rank}`, score: 100 - rank })
  }
  cabinet.app.go({ to: 'board', place: { period: 'day', day: dayOf(NOON) } })
  await heard(cabinet, 'Selected: N22')
  for (const rank of [5, 15, 25, 35]) {
    await cabinet.pick(`after ${rank}`)
    await heard(cabinet, `Selected: N${rank + 1},`)
  }
  expect(cabinet.screen.sheet().tables[0].rows.map(({ cells }) => Number(cells[0]))).toEqual(ranks)
})

test('the consent, secret and waiting run that eccdfa7 stored open whole', async () => {
  const { player, dump } = JSON.parse(
    readFileSync(new URL('../fixtures/online-eccdfa7.json', import.meta.url)),
  )
  const cabinet = await open(dumpedProfile(dump))
  for (const board of [server.daily, server.heist])
    await expect.poll(async () => (await board.top()).entries).toMatchObject([{ player, name: 'ADA' }])
  cabinet.app.go({ to: 'online' })
  await heard(cabinet, 'SEND MY RUNS, ON')
  expect(cabinet.app.services.online.player).toBe(player)
})

test.each([
  ['the next day', 1, 1, 'ONLINE #1 OF 1 YESTERDAY', 'day'],
  ['two days on', 2, 2, 'THAT DAILY HAS CLOSED. ONLINE #1 OF 1 THIS WEEK', 'week'],
  ['by a clock that has been put back', -1, 0, 'ONLINE #1 OF 1 TODAY', 'day'],
])(
  'a daily run that ends %s is ranked where it counts',
  async (_, deviceDays, serverDays, status, period) => {
    const cabinet = await open()
    await join(cabinet)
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
  await join(here)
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
  await join(cabinet)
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
  await join(first)
  first.home.records.update = async () => false
  await first.app.services.online.membership.stop()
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
