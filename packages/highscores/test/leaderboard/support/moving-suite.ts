import { describe, expect, test } from 'vitest'
import { Leaderboard, memoryRanks, stageBoard, swapBoards, unstageBoards } from '../../../src/leaderboard.js'
import { AWKWARD_IDS } from './awkward.js'
import { move, pagesOf, restore } from './move.js'

const DAY = 86_400_000
const ada = { player: 'ada', name: 'ADA', score: 1 }
const range = (length) => Array.from({ length }, (_, index) => index)

/** The pages of a board on which 600 players have this score. */
async function backupOf(options, score) {
  const store = memoryRanks()
  const board = new Leaderboard({ ...options, store })
  for (const index of range(600)) await board.submit({ ...ada, player: `${index}`, score })
  return pagesOf(store, options.name)
}

async function allEntries(board, where) {
  const pages = await Promise.all([0, 1000].map((offset) => board.top({ ...where, offset, limit: 1000 })))
  return pages.flatMap(({ entries }) => entries)
}

export function movingSuite(setUp) {
  describe('moving a board', () => {
    test('keeps the order of ties and every removal, out of the store and back, over many pages', async () => {
      const { board, open, shared, clock } = setUp({ periods: ['day', 'week'], tieBreak: 'lowest' })
      const players = [
        ...range(1100).flatMap((index) => ['👾', 'Ａ', 'a'][index % 3] + index),
        ...AWKWARD_IDS,
      ]
      const submit = (player, index) =>
        board.submit({
          ...ada,
          player,
          tieBreak: index % 2,
          details: index,
          id: 'run',
          at: clock.now - (index % 3) * DAY,
        })
      await Promise.all(players.map(submit))
      await Promise.all(range(2100).map((index) => board.remove(`gone ${index}`)))
      const places = [{ period: 'week' }, { ago: 0 }, { ago: 1 }, { ago: 2 }]
      const read = (from) => Promise.all(places.map((where) => allEntries(from, where)))
      const before = await read(board)

      const other = await move(shared.name, shared.store, memoryRanks())
      expect(await read(open({ store: other }))).toEqual(before)
      await board.clear()
      await move(shared.name, other, shared.store)
      expect(await read(board)).toEqual(before)
      expect(await Promise.all(players.map((player) => board.recall(player, 'run')))).not.toContain(null)
      const begun = await Promise.all(range(2100).map((index) => board.begin(`gone ${index}`, { age: DAY })))
      expect(begun.filter(({ status }) => status !== 'removed')).toEqual([])
      expect((await board.submit({ ...ada, tieBreak: 1 })).week.rank).toBe(players.length + 1)
    })

    test('while scores come in, misses nobody, and reads a player’s rows and ids together', async () => {
      const { board, open, shared } = setUp({ keep: 'sum', periods: ['all', 'week'] })
      const players = range(1200).map((index) => `p${index}`)
      // Half begin on the week alone, which some stores read last.
      const weekly = open({ periods: ['week'] })
      await Promise.all(
        players.map((player, index) => (index % 2 ? weekly : board).submit({ ...ada, player })),
      )
      const play = (on, id) => Promise.all(players.map((player) => on.submit({ ...ada, player, id })))
      let rounds = 0
      const pages = await pagesOf(shared.store, shared.name, () => rounds < 3 && play(board, `${rounds++}`))

      const copy = open({ store: await restore(memoryRanks(), pages) })
      expect((await copy.top({ period: 'week' })).total).toBe(players.length)
      for (const round of range(rounds)) await play(copy, `${round}`)
      const sums = async (period) => new Set((await allEntries(copy, { period })).map(({ score }) => score))
      expect([await sums('week'), await sums('all')]).toEqual([new Set([4]), new Set([3, 4])])
    })

    test('keeps pages small when data is large', async () => {
      const { board, open, shared } = setUp()
      const data = 'x'.repeat(200_000)
      await Promise.all(range(14).map((index) => board.submit({ ...ada, player: `${index}`, data })))
      const pages = await pagesOf(shared.store, shared.name)
      expect(Math.max(...pages.map((page) => page.length))).toBeLessThan(1_300_000)
      const copy = open({ store: await restore(memoryRanks(), pages) })
      expect([(await copy.top()).total, (await copy.get('13')).data]).toEqual([14, data])
    })

    test('changes nothing until the swap, which needs every page of one restore', async () => {
      const { board, shared } = setUp()
      const { store, name } = shared
      await board.submit(ada)
      const [first, last] = await backupOf(shared, 2)
      await expect(stageBoard(store, 'one', last)).rejects.toThrow('out of order')
      await stageBoard(store, 'one', first)
      await expect(swapBoards(store, 'one', [name])).rejects.toThrow('has not staged all')
      await stageBoard(store, 'two', first)
      await expect(stageBoard(store, 'one', last)).rejects.toThrow('another restore')
      await stageBoard(store, 'two', last)
      await expect(swapBoards(store, 'one', [name])).rejects.toThrow('has not staged all')
      await unstageBoards(store, [name])
      await expect(swapBoards(store, 'two', [name])).rejects.toThrow('has not staged all')
      expect((await board.top()).total).toBe(1)
    })

    test('takes a page or a swap twice, and refuses a copy whose rules are not the board’s', async () => {
      const { board, open, shared } = setUp()
      const { store } = shared
      await board.submit(ada)
      for (const page of await backupOf(shared, 2))
        for (const _ of range(2)) await stageBoard(store, 'id', page)
      await expect(swapBoards(store, 'id', [open({ order: 'lowest' })])).rejects.toThrow('does not fit')
      await swapBoards(store, 'id', [board])
      expect((await board.submit(ada)).all).toMatchObject({ rank: 601, improved: true })
      await swapBoards(store, 'id', [board])
      expect((await board.top()).total).toBe(601)
    })
  })
}

/** For every store but a Redis cluster. */
export function swappingSuite(storeOf) {
  test('swaps several boards, all or none', async () => {
    const store = storeOf()
    const names = ['first', 'second', 'empty']
    const boards = names.map((name) => new Leaderboard({ name, store, timeout: 60_000 }))
    const totals = () => Promise.all(boards.map(async (board) => (await board.top()).total))
    for (const board of boards) await board.submit(ada)
    const pages = [
      ...(await pagesOf(memoryRanks(), 'empty')),
      ...(await backupOf({ name: 'first' }, 2)),
      ...(await backupOf({ name: 'second' }, 3)),
    ]
    for (const page of pages.slice(0, -1)) await stageBoard(store, 'id', page)
    await expect(swapBoards(store, 'id', names)).rejects.toThrow('all of "second"')
    expect(await totals()).toEqual([1, 1, 1])
    await stageBoard(store, 'id', pages.at(-1))
    await swapBoards(store, 'id', boards)
    expect(await totals()).toEqual([600, 600, 0])
  })
}
