import { DAY_MS } from '@retro/rules'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Cabinet, profile } from '../cabinet.js'
import { end, NOON } from './online-player.js'

const HOUR_MS = DAY_MS / 24

beforeEach(() => vi.useFakeTimers({ now: NOON, toFake: ['Date'] }))
afterEach(() => vi.useRealTimers().unstubAllEnvs())

/** `hour` is UTC's. */
function setClock(day, hour, zone = 'UTC') {
  vi.stubEnv('TZ', zone)
  vi.setSystemTime(NOON + day * DAY_MS + (hour - 12) * HOUR_MS)
}

const visit = (home) => Cabinet.open(home, 'streak', 'heist')

async function streakIn(home) {
  const { screen } = await visit(home)
  return /\d+-DAY STREAK/.exec(screen.summary)?.[0]
}

async function play(home, route = { to: 'daily' }) {
  const cabinet = await visit(home)
  cabinet.app.go(route)
  cabinet.playTo(1)
  await end(cabinet)
  return cabinet
}

async function backUp(home) {
  const cabinet = await visit(home)
  await cabinet.pick('settings')
  await cabinet.pick('backup')
  await vi.waitUntil(() => cabinet.downloads.length)
  return cabinet.downloads[0]
}

async function restore(home, backup) {
  const cabinet = await visit(home)
  await cabinet.drop(backup)
  expect(cabinet.app.summary).toMatch(/DAILY HEISTS: \+\d DAY/)
  await cabinet.pick('yes')
}

test('the streak counts a week with a missed day, a change of zone and a restored backup', async () => {
  const [laptop, phone] = [profile(), profile()]
  expect(await streakIn(laptop)).toBeUndefined()
  setClock(0, 23.9)
  const { recording } = (await play(laptop)).screen.outcome
  await play(laptop)
  expect(await streakIn(laptop)).toBe('1-DAY STREAK')
  setClock(1, 0.1)
  expect(await streakIn(laptop)).toBe('1-DAY STREAK')
  await play(laptop)
  expect(await streakIn(laptop)).toBe('2-DAY STREAK')

  // Another heist is not the daily one, and a missed day cannot be played later.
  setClock(2, 12)
  await play(laptop, { to: 'play', players: 1 })
  setClock(3, 0)
  await play(laptop, { to: 'play', players: 1, seed: recording.seed.replace(/\d+/, (day) => +day + 2) })
  expect(await streakIn(laptop)).toBeUndefined()

  // By the local calendar these are one day, and then a day is skipped.
  setClock(3, 23, 'Pacific/Kiritimati')
  await play(laptop)
  const localDate = new Date().getDate()
  setClock(4, 12, 'Pacific/Honolulu')
  expect(new Date().getDate()).toBe(localDate)
  await play(laptop)
  expect(await streakIn(laptop)).toBe('2-DAY STREAK')
  const backup = await backUp(laptop)

  setClock(5, 23, 'Pacific/Kiritimati')
  expect(new Date().getDate()).toBe(localDate + 2)
  await play(phone)
  expect(await streakIn(phone)).toBe('1-DAY STREAK')
  await restore(phone, backup)
  expect(await streakIn(phone)).toBe('3-DAY STREAK')

  setClock(6, 12)
  const cabinet = await play(phone)
  await cabinet.pick('share')
  await vi.waitUntil(() => cabinet.screenName === 'result', 20_000)
  await cabinet.pick('copy')
  expect(cabinet.downloads[0]).toContain('\n4-day streak\n')
  setClock(8, 0)
  expect(await streakIn(phone)).toBeUndefined()
})

test('a run that passes midnight counts for the day of its heist', async () => {
  const cabinet = await visit(profile())
  cabinet.app.go({ to: 'daily' })
  cabinet.playTo(1)
  cabinet.wait(120)
  setClock(1, 0)
  await end(cabinet)
  await play(cabinet.home)
  expect(await streakIn(cabinet.home)).toBe('2-DAY STREAK')
})

test('a record or a backup that lists no days has the day of its best run', async () => {
  const { recording } = (await play(profile())).screen.outcome
  const [kept, restored] = [profile({ daily: { version: 1, best: recording } }), profile()]
  setClock(1, 12)
  await restore(restored, JSON.stringify({ format: 'deadbolt-backup', version: 1, daily: recording }))
  for (const home of [kept, restored]) {
    await play(home)
    expect(await streakIn(home)).toBe('2-DAY STREAK')
  }
})
