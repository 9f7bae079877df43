import { expect } from 'vitest'
import { Leaderboard } from '../../../src/leaderboard.js'
import { playDays } from './mistakes-suite.js'

const NOW = Date.parse('2027-01-01T12:00Z')

export const fixtureBoard = (store) =>
  new Leaderboard({
    name: 'main {1}',
    store,
    keep: 'sum',
    periods: ['all', 'day', 'week', 'month'],
    timeZone: 'Europe/Paris',
    now: () => NOW,
  })

/** The submits that made the fixtures of format 1. */
export async function fillFixture(store) {
  const board = fixtureBoard(store)
  await board.submit({ player: 'ada', name: 'ADA', score: 0.1, id: 'one', at: NOW - 86_400_000 })
  await board.submit({ player: 'ada', name: 'Zoë 👾', score: 0.2, id: 'two', data: { wave: 6 } })
  await board.submit({ player: 'bo\0\ud800', name: 'BO', score: 0.2, id: 'one' })
}

/** A board that was kept with `history: 365`, and has one score with the id `run-N` from each of 40 days. */
export async function expectLongFixture(store) {
  const clock = { now: NOW }
  const open = (more) =>
    new Leaderboard({ name: 'long', store, periods: ['day', 'all'], now: () => clock.now, ...more })
  const archive = open({ history: 365 })
  // Its receipts hold no score, so another one is answered as a resend.
  expect((await open().submit({ player: 'ada', name: 'X', score: 999, id: 'run-39' })).all).toEqual({
    rank: 1,
    score: 39,
    total: 1,
    improved: true,
  })
  await playDays(open(), clock, 2)
  for (let day = 0; day < 40; day++) {
    expect(await archive.get('ada', { ago: 41 - day })).toMatchObject({
      name: 'ADA',
      score: day,
      data: { day },
    })
  }
  await open({ history: 30 }).submit({ player: 'bo', name: 'BO', score: 1 })
  expect([(await archive.top({ ago: 30 })).total, (await archive.top({ ago: 31 })).total]).toEqual([1, 0])
  await archive.remove('ada')
  expect(await archive.submit({ player: 'ada', name: 'ADA', score: 39, id: 'run-39' })).toEqual({})
}

export async function expectFixture(store) {
  const board = fixtureBoard(store)
  const ada = { rank: 1, player: 'ada', name: 'Zoë 👾', date: NOW }
  expect(await board.get('ada')).toEqual({ ...ada, score: 0.1 + 0.2, data: { wave: 6 } })
  expect(await board.get('ada', { period: 'day', at: NOW - 86_400_000 })).toMatchObject({ score: 0.1 })
  expect((await board.submit({ player: 'ada', name: 'X', score: 0.2, id: 'two' })).week.score).toBe(0.1 + 0.2)
  await board.submit({ player: 'cy', name: 'CY', score: 0.2 })
  for (const period of ['day', 'month']) {
    expect((await board.top({ period })).entries).toEqual([
      { ...ada, score: 0.2 },
      { rank: 2, player: 'bo\0\ud800', name: 'BO', score: 0.2, date: NOW },
      { rank: 3, player: 'cy', name: 'CY', score: 0.2, date: NOW },
    ])
  }
}
