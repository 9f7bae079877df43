import { setTimeout } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { sendSubmit, startSubmit } from './start-submit.js'

const DAY = 86_400_000
const YEAR = 365 * DAY
const ada = { player: 'ada', name: 'ADA', score: 1 }

/** Plays each of the days that follow. */
export async function playDays(board, clock, days, entry = { ...ada, player: 'daily' }) {
  for (let day = 0; day < days; day++) {
    clock.now += DAY
    await board.submit(entry)
  }
}

function deleting(setUp) {
  test('a history holds until a smaller one is given', async () => {
    const { board, open, clock } = setUp({ periods: ['day'], history: 365 })
    await playDays(board, clock, 40)
    const forgetful = open({ history: undefined })
    await playDays(forgetful, clock, 2)
    for (const reader of [board, forgetful]) expect((await reader.top({ ago: 41 })).total).toBe(1)
    expect((await forgetful.submit({ ...ada, at: clock.now - 100 * DAY })).day.total).toBe(1)

    await open({ history: 5 }).submit(ada)
    await playDays(forgetful, clock, 1)
    expect([(await board.top({ ago: 5 })).total, (await board.top({ ago: 6 })).total]).toEqual([1, 0])
  })

  test('a new board keeps 30', async () => {
    const { board, open, clock } = setUp({ periods: ['day'] })
    await playDays(board, clock, 33)
    const archive = open({ history: 365 })
    expect([(await archive.top({ ago: 30 })).total, (await archive.top({ ago: 31 })).total]).toEqual([1, 0])
  })

  test.each([YEAR, -YEAR])('a clock that is out by %i ms deletes no score and no id', async (error) => {
    const { board, open, clock } = setUp({ keep: 'sum', periods: ['day', 'week'], history: 1 })
    const openWrong = () => open({ now: () => clock.now + error })
    await playDays(board, clock, 20)
    for (const id of ['first', 'second']) await board.submit({ ...ada, id })
    for (const id of ['x', 'y']) await openWrong().submit({ ...ada, player: 'bo', id })
    expect((await open().submit({ ...ada, id: 'first' })).day).toMatchObject({ score: 2, total: 2 })
    expect(await board.recall('bo', 'x')).not.toBeNull()
  })

  test('with no history, a clock that is ahead still leaves today alone', async () => {
    const { board, open, clock } = setUp({ periods: ['day'], history: 0 })
    await playDays(board, clock, 3)
    await open({ now: () => clock.now + YEAR }).submit(ada)
    expect((await board.top()).total).toBe(1)
  })

  test('a sum knows the newest id for its stored history, when the option is left out', async () => {
    const { board, open, clock } = setUp({ keep: 'sum', periods: ['day'], history: 365 })
    const sent = { ...ada, id: 'unanswered', at: clock.now }
    const forgetful = open({ history: undefined })
    for (const each of [board, forgetful]) await each.submit({ ...ada, player: 'bo' })
    await forgetful.submit(sent)
    clock.now += 300 * DAY
    await playDays(forgetful, clock, 10)
    expect((await board.submit(sent)).day.score).toBe(1)
  })

  test('a sum counts each fingerprint once, under any id and after any time', async () => {
    const { board, clock } = setUp({ keep: 'sum' })
    for (const [id, fingerprint] of ['ax', 'bx', 'cy']) await board.submit({ ...ada, id, fingerprint })
    clock.now += YEAR
    await playDays(board, clock, 20)
    for (const [id, fingerprint] of ['dx', 'ey']) await board.submit({ ...ada, id, fingerprint })
    expect((await board.get('ada')).score).toBe(2)
    expect((await board.submit({ ...ada, player: 'bo', fingerprint: 'x' })).all.score).toBe(1)
  })
}

function ordering(setUp) {
  test('an id with another score is a mistake, except in a request that is sent again', async () => {
    const { board } = setUp()
    const first = await board.submit({ ...ada, id: 'ada', score: 100 })
    await expect(board.submit({ ...ada, id: 'ada', score: 9000 })).rejects.toThrow(
      /^id must be new for each score/,
    )
    expect(await board.submit({ ...ada, id: 'ada', score: 100 })).toEqual(first)
    expect(await sendSubmit(board, { ...ada, id: 'ada', score: 9000 })).toEqual(first)
  })

  test.each([0, YEAR, -YEAR])(
    'a slow submit undoes no removal, by a clock that is out by %i ms',
    async (error) => {
      const { board, open, clock } = setUp()
      const slow = { ...ada, id: 'slow' }
      // Before the board's first score, too.
      const finishes = [await startSubmit(board, slow), await startSubmit(board, ada)]
      await open({ now: () => clock.now + error }).remove('ada')
      for (const finish of finishes) expect(await finish()).toBe(409)
      expect(await sendSubmit(board, slow)).toBe(409)
      expect((await board.top()).total).toBe(0)
      expect((await sendSubmit(board, { ...ada, id: 'again' })).all.rank).toBe(1)
    },
  )

  test('a slow submit counts under the name that its player has by then', async () => {
    const { board, open } = setUp({ keep: 'sum' })
    const [first, second] = [await startSubmit(board, ada), await startSubmit(board, ada)]
    await open().rename('ada', 'EVE')
    await first()
    expect(await board.get('ada')).toMatchObject({ name: 'EVE', score: 1 })
    await sendSubmit(board, { ...ada, name: 'ZED' })
    await second()
    expect(await board.get('ada')).toMatchObject({ name: 'ZED', score: 3 })
  })

  test('a late duplicate does not bring a removed row back', async () => {
    const { board } = setUp()
    const run = { ...ada, id: 'run' }
    await board.submit(run)
    await board.remove('ada')
    expect([await board.submit(run), await sendSubmit(board, run), await board.get('ada')]).toEqual([
      {},
      409,
      null,
    ])
    expect((await board.submit({ ...run, score: 2 })).all.score).toBe(2)
  })

  test('a queued score yields only to what was done after it was made', async () => {
    const { board, clock } = setUp()
    await board.remove('ada')
    await setTimeout(10)
    await playDays(board, clock, 60)
    await board.rename('ada', 'EVE')
    expect(await sendSubmit(board, { ...ada, age: 3_600_000 })).toBe(409)
    expect(await sendSubmit(board, { ...ada, age: 5 })).toHaveProperty('all')
    await board.rename('bo', 'EVE')
    await sendSubmit(board, { ...ada, player: 'bo', age: 3_600_000 })
    expect((await board.get('bo')).name).toBe('EVE')
  })

  test('a removal is forgotten in the end, and fixes no rules', async () => {
    const { board, open, clock } = setUp()
    await open({ order: 'lowest' }).remove('ada')
    clock.now += 100 * DAY
    await playDays(board, clock, 9)
    expect(await sendSubmit(board, { ...ada, age: 3_600_000 })).toHaveProperty('all')
  })
}

/** What must survive a forgotten option, a wrong clock or a late score. */
export function mistakesSuite(setUp) {
  describe('deleting', () => deleting(setUp))
  describe('ordering', () => ordering(setUp))
}
