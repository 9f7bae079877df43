import { dailySeed, dayOf, EXPERT, HEIST_RULES, playOut, recordingOf } from '@retro/rules'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { boardServer, end, NOON, open } from './online-player.js'

const TODAY = dayOf(NOON)
const idOf = (letter) => letter.repeat(32)

let server = {}
beforeEach(async () => {
  vi.useFakeTimers({ now: NOON, toFake: ['Date', 'setTimeout', 'clearTimeout'] })
  server = Object.assign(boardServer(), { requests: [], gate: Promise.resolve() })
  vi.stubGlobal('fetch', async (url, init) => {
    server.requests.push(new URL(url).pathname)
    await server.gate
    return server.handle(new Request(url, init))
  })
  for (const [letter, name, least] of [
    ['a', 'FIRST', 2500],
    ['b', 'SECOND', 1200],
  ]) {
    const player = idOf(letter)
    const until = ({ scores }) => scores[0] >= least
    const data = recordingOf(
      playOut({ rules: HEIST_RULES, seed: dailySeed(TODAY), player, skills: [EXPERT], until }),
    )
    await server.daily.submit({ player, name, score: data.scores[0], data })
  }
})
afterEach(() => vi.useRealTimers().unstubAllGlobals())

async function member() {
  const cabinet = await open()
  await cabinet.app.services.online.membership.takeName('ME', true)
  return cabinet
}

async function play(cabinet, score) {
  cabinet.app.go({ to: 'daily' })
  cabinet.playTo(score)
  await end(cabinet)
}

const races = (cabinet, name) => expect.poll(() => cabinet.screen.rival?.name, { timeout: 20_000 }).toBe(name)

test('a member races the player just above them, and at the top their own best', async () => {
  const cabinet = await member()
  for (const name of ['SECOND', 'FIRST']) {
    cabinet.app.go({ to: 'daily' })
    await races(cabinet, name)
    cabinet.playTo(cabinet.screen.rival.score + 1)
    await end(cabinet)
  }
  cabinet.app.go({ to: 'daily' })
  await races(cabinet, 'YOUR BEST')
  expect(await cabinet.app.services.online.ranks.justAbove(TODAY, cabinet.screen.rival.score)).toBeUndefined()
})

test('a player who has not joined races their own best, and the server hears nothing of it', async () => {
  const cabinet = await open()
  await play(cabinet, 1)
  server.requests = []
  cabinet.app.go({ to: 'daily' })
  await cabinet.settle()
  expect([cabinet.screen.rival.name, server.requests]).toEqual(['YOUR BEST', []])
})

test('with the ghost off, the daily heist has no rival and asks for none', async () => {
  const cabinet = await member()
  await play(cabinet, 1)
  await cabinet.app.changeSettings({ ghost: false })
  const asked = vi.spyOn(cabinet.app.services.online.ranks, 'justAbove')
  cabinet.app.go({ to: 'daily' })
  expect([cabinet.screen.rival, asked.mock.calls]).toEqual([undefined, []])
})

test.each([
  ['joins a run that has no rival', 0, 'SECOND'],
  ['does not replace one that is being raced', 1, 'YOUR BEST'],
])('a slow server holds up no start, and its rival %s', async (_, earlierRuns, name) => {
  const cabinet = await member()
  if (earlierRuns) await play(cabinet, 1)
  let answer = () => {}
  server.gate = new Promise((resolve) => {
    answer = resolve
  })
  const asked = vi.spyOn(cabinet.app.services.online.ranks, 'justAbove')
  cabinet.app.go({ to: 'daily' })
  cabinet.playTo(1)
  cabinet.wait(300)
  answer()
  expect(await asked.mock.results[0].value).toMatchObject({ name: 'SECOND' })
  await cabinet.settle()
  cabinet.wait(120)
  expect(cabinet.screen.race).toMatchObject({ name })
})

test('whoever sent a link is the rival of the daily heist', async () => {
  const cabinet = await open()
  await cabinet.app.open(`#watch=day-${TODAY}-${idOf('a')}`)
  await expect.poll(() => cabinet.screenName, { timeout: 20_000 }).toBe('rival')
  await cabinet.pick('back')
  await expect.poll(() => cabinet.screen.menu.items.map(({ id }) => id)).toContain('daily')
  await cabinet.pick('daily')
  await races(cabinet, 'FIRST')
})

test.each([
  ['opens', true, 0],
  ['is not allowed, and the text is copied', false, 1],
])('a share sheet comes first, and %s', async (_, opens, copies) => {
  const cabinet = await member()
  const share = vi.fn(async () => opens)
  cabinet.app.services.files.share = share
  await play(cabinet, 1)
  await cabinet.pick('share')
  await expect.poll(() => cabinet.screenName, { timeout: 20_000 }).toBe('result')
  await cabinet.press('fire')
  expect(share).toHaveBeenCalledWith(expect.stringMatching(/^Deadbolt daily 2027-03-10\n/))
  expect(cabinet.downloads).toHaveLength(copies)
})
