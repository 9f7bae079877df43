import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Leaderboard, memoryRanks, readBoard, stageBoard } from '../../src/leaderboard.js'
import { restore } from './support/move.js'

const page = readFileSync(new URL('../fixtures/page-format-1.txt', import.meta.url), 'utf8')
const date = Date.parse('2027-01-01T12:00Z')

test('a page of format 1 restores', async () => {
  const board = new Leaderboard({
    name: 'main {1}',
    store: await restore(memoryRanks(), [page]),
    periods: ['season', 'all'],
    tieBreak: 'lowest',
    dayStartsAt: 4,
    season: { firstDay: '2027-01-04', days: 28 },
    now: () => date,
  })
  expect(await board.get('ada')).toEqual({
    rank: 2,
    player: 'ada',
    name: 'Zoë 👾',
    score: 5,
    date,
    tieBreak: 0.1,
    details: { ship: 'wasp' },
    data: { wave: 6 },
  })
  expect((await board.top({ period: 'all' })).entries[0].player).toBe('bo\0\ud800')
  expect((await board.recall('ada', 'one')).season.rank).toBe(2)
  expect(await board.submit({ player: 'cy', name: 'CY', score: 9, tieBreak: 1, id: 'gone' })).toEqual({})
})

test.each([
  ['damaged', /.{20}\n/, ''],
  ['page.version', '"version":1', '"version":2'],
  ["a row's period", '"period":"all"', '"period":"all:ranks"'],
  ["a row's player and name", '"name":"BO"', '"name":"B\\tO"'],
  ["a row's key and date", '"key":-5', '"key":null'],
  ["a row's sequence", '"sequence":3', '"sequence":1'],
  ['damaged', '6}"', '6"'],
  ["a mark's digest", '"digest":"', '"digest":"x'],
])('refuses a bad page, and names the cause: %s', async (cause, good, bad) => {
  await expect(stageBoard(memoryRanks(), 'id', page.replace(good, bad))).rejects.toThrow(cause)
})

test('refuses a cursor that it did not give', async () => {
  await expect(readBoard(memoryRanks(), 'main', 'next')).rejects.toThrow('cursor must be')
})
