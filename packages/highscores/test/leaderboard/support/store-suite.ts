import { randomUUID } from 'node:crypto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Leaderboard } from '../../../src/leaderboard.js'
import { AWKWARD_IDS, AWKWARD_SCORES } from './awkward.js'
import { mistakesSuite, playDays } from './mistakes-suite.js'
import { checkAgainstModel } from './model.js'
import { movingSuite } from './moving-suite.js'
import { ReferenceBoard } from './reference-board.js'

const DAY = 86_400_000
const ada = { player: 'ada', name: 'ADA', score: 1 }
const playersOf = ({ entries }) => entries.map(({ player }) => player)

/** What every store must do. `storeOf` is called within each test. */
export function storeSuite(storeOf, modelRuns = 60) {
  function setUp(options = {}, start = '2027-01-01T12:00Z') {
    const clock = { now: Date.parse(start) }
    const shared = { name: randomUUID(), store: storeOf(), now: () => clock.now, timeout: 60_000, ...options }
    const open = (more) => new Leaderboard({ ...shared, ...more })
    return { board: open(), open, clock, shared }
  }

  test('answers as the reference does', () => checkAgainstModel(storeOf(), modelRuns))

  mistakesSuite(setUp)
  movingSuite(setUp)

  test.each([['first'], ['shared'], ['first', 'highest'], ['shared', 'lowest']])(
    'ranks thousands of players who move and leave, with ties %s and tieBreak %s',
    async (ties, tieBreak) => {
      const { board, shared } = setUp({ keep: 'latest', ties, tieBreak })
      const reference = new ReferenceBoard({ ...shared, order: 'highest', periods: ['all'], history: 0 })
      const both = (method, ...values) => [reference[method](...values), board[method](...values)]
      const scores = fc.sample(fc.noBias(fc.nat(60)), { numRuns: 3000, seed: 1 })
      reference.stored.rows = scores.map((score, index) => ({
        period: 'all',
        player: `p${index}`,
        name: 'P',
        score,
        tieBreak: (index % 7) - 3,
        date: shared.now(),
      }))
      await Promise.all(reference.stored.rows.map((row) => board.submit(row)))

      async function expectSame() {
        const friends = Array.from({ length: 1000 }, (_, index) => `p${index * 3}`)
        const reads = [
          ...[0, 511, 1024, 1999, 5000].map((offset) => both('top', { offset, limit: 1000 })),
          ...[0, 30, 31, 60].map((score) => both('rankOf', score, { tieBreak: 0 })),
          both('around', 'p7', { distance: 500 }),
          both('among', friends),
        ]
        for (const [expected, actual] of reads) expect(await actual).toEqual(expected)
      }
      await expectSame()
      const moved = reference.stored.rows.filter(({ score }) => score > 15 && score < 55)
      await Promise.all(moved.map((row) => board.submit({ ...row, score: 99 })))
      reference.stored.rows = [
        ...reference.stored.rows.filter((row) => !moved.includes(row)),
        ...moved.map((row) => ({ ...row, score: 99 })),
      ]
      await expectSame()
      const leaving = reference.stored.rows.filter((_, index) => index % 10 > 0)
      await Promise.all(leaving.map(({ player }) => both('remove', player)[1]))
      await expectSame()
    },
  )

  test.each(['highest', 'lowest'])('keeps any finite score exactly, %s first', async (order) => {
    const { board } = setUp({ order })
    const doubles = fc.sample(fc.double({ noNaN: true, noDefaultInfinity: true }), { numRuns: 300, seed: 2 })
    const scores = [...AWKWARD_SCORES, ...doubles]
    await Promise.all(scores.map((score, index) => board.submit({ ...ada, player: `${index}`, score })))
    const sorted = scores.map((score) => score + 0).sort((a, b) => (order === 'highest' ? b - a : a - b))
    expect((await board.top({ limit: 1000 })).entries.map(({ score }) => score)).toEqual(sorted)
  })

  test.each(['highest', 'lowest'])('keeps any finite tie-break exactly, %s first', async (order) => {
    const { board } = setUp({ tieBreak: order })
    const doubles = fc.sample(fc.double({ noNaN: true, noDefaultInfinity: true }), { numRuns: 300, seed: 3 })
    const all = [...AWKWARD_SCORES, ...doubles]
    await Promise.all(all.map((tieBreak, index) => board.submit({ ...ada, player: `${index}`, tieBreak })))
    const sorted = all.map((value) => value + 0).sort((a, b) => (order === 'highest' ? b - a : a - b))
    expect((await board.top({ limit: 1000 })).entries.map(({ tieBreak }) => tieBreak)).toEqual(sorted)
  })

  test('a board may gain a season, which is then fixed, and which a board opened without it leaves alone', async () => {
    const { board, open, clock } = setUp({ periods: ['all', 'day'], history: 1 })
    const seasonal = (days) => open({ periods: ['season'], season: { firstDay: '2027-01-04', days } })
    await board.submit(ada)
    expect((await seasonal(7).top()).total).toBe(0)
    await seasonal(28).submit(ada)
    await expect(seasonal(7).top()).rejects.toThrow('its season is "28 days from 2027-01-04", not "7 days')
    await playDays(board, clock, 4, { ...ada, name: 'NEW' })
    expect(await seasonal(28).top({ ago: 1 })).toMatchObject({
      entries: [{ name: 'NEW' }],
      endsAt: Date.parse('2027-01-04'),
    })
    await board.clear()
    expect((await seasonal(7).submit(ada)).season.total).toBe(1)
  })

  test('puts the first of equal scores ahead, whatever the clocks say', async () => {
    const { board, open, clock } = setUp()
    const slow = open({ now: () => clock.now - DAY })
    for (const [index, player] of [...'mzab'].entries())
      await (index % 2 ? slow : board).submit({ ...ada, player })
    expect(playersOf(await board.top())).toEqual([...'mzab'])
  })

  test('tells apart boards, players and ids of any text', async () => {
    const { open } = setUp({ keep: 'sum' })
    const boards = AWKWARD_IDS.map((name) => open({ name }))
    const submits = boards.flatMap((board, score) =>
      AWKWARD_IDS.map((text) => [board, { ...ada, player: text, id: score === 0 ? text : 'id', score }]),
    )
    await Promise.all(submits.map(([board, entry]) => board.submit(entry)))
    await Promise.all(
      [...AWKWARD_IDS, ...AWKWARD_IDS].map((id) => boards[0].submit({ ...ada, player: 'b', id })),
    )
    expect((await boards[0].get('b')).score).toBe(AWKWARD_IDS.length)
    await boards[0].remove('b')
    for (const [score, board] of boards.entries()) {
      const { entries } = await board.top({ limit: 100 })
      expect(entries.map((entry) => [entry.player, entry.score])).toEqual(
        AWKWARD_IDS.map((id) => [id, score]),
      )
      await board.clear()
    }
  })

  test('gives the largest data back, and leaves it out of lists', async () => {
    const { board } = setUp()
    const data = 'é'.repeat(131_071)
    await board.submit({ ...ada, data })
    expect((await board.get('ada')).data).toBe(data)
    expect((await board.top()).entries[0]).not.toHaveProperty('data')
  })

  test('a sum that would overflow on one period reaches none', async () => {
    const { board, clock } = setUp({ keep: 'sum', periods: ['day', 'all'] })
    await board.submit({ ...ada, score: Number.MAX_VALUE })
    clock.now += DAY
    await expect(board.submit({ ...ada, name: 'NEW', score: Number.MAX_VALUE })).rejects.toThrow(RangeError)
    expect(await board.get('ada')).toBeNull()
    expect(await board.get('ada', { period: 'all' })).toMatchObject({ name: 'ADA', score: Number.MAX_VALUE })
  })

  test.each([
    { order: 'lowest' },
    { keep: 'sum' },
    { timeZone: 'Asia/Tokyo' },
    { tieBreak: 'lowest' },
    { dayStartsAt: 4 },
  ])('rejects %j until it is cleared', async (rules) => {
    const { board, open } = setUp()
    await board.submit(ada)
    const other = open(rules)
    for (const call of [
      () => other.submit({ ...ada, tieBreak: 1 }),
      () => other.top(),
      () => other.remove('ada'),
      () => other.clear(),
    ]) {
      await expect(call()).rejects.toThrow('its order, keep and timeZone are "highest best utc"')
    }
    expect((await open({ ties: 'shared', periods: ['all', 'day'], timeZone: 'utc' }).top()).total).toBe(1)
    await board.clear()
    expect((await other.submit({ ...ada, tieBreak: 1 })).all.total).toBe(1)
  })

  test.each([
    // The first moment of a period, and whether a week and a month begin with it.
    ['UTC', '2027-01-01T00:00Z', false, true],
    ['UTC', '2027-01-04T00:00Z', true, false],
    ['Pacific/Kiritimati', '2026-12-31T10:00Z', false, true],
    ['Asia/Kathmandu', '2028-02-29T18:15Z', false, true],
    ['America/New_York', '2027-03-14T05:00Z', false, false],
    ['America/New_York', '2027-03-15T04:00Z', true, false],
    ['Europe/Berlin', '2027-10-31T23:00Z', true, true],
    // This day has no midnight.
    ['America/Sao_Paulo', '2018-11-04T03:00Z', false, false],
  ])('in %s a day begins at %s', async (timeZone, start, week, month) => {
    const { board, clock } = setUp({ timeZone, periods: ['all', 'day', 'week', 'month'] }, start)
    const begins = clock.now
    await board.submit({ ...ada, at: begins - 1 })
    const standings = await board.submit({ ...ada, player: 'bo' })
    expect(Object.values(standings).map(({ total }) => total === 1)).toEqual([false, true, week, month])
    expect(playersOf(await board.top({ period: 'day', at: begins - 1 }))).toEqual(['ada'])
  })

  test.each([
    ['2027-03-28T00:00+01:00', 23],
    ['2027-10-31T00:00+02:00', 25],
  ])('the day from %s has %i hours', async (start, hours) => {
    const { board, clock } = setUp(
      { timeZone: 'Europe/Berlin', periods: ['day'], keep: 'sum', history: 1 },
      start,
    )
    const at = clock.now
    for (let hour = 0; hour < 30; hour++, clock.now += 3_600_000) await board.submit(ada)
    expect((await board.get('ada', { at })).score).toBe(hours)
  })

  test.each([
    // The day before has 23 hours, and then 25.
    ['2027-03-15T00:30-04:00', '2027-03-14T12:00-04:00'],
    ['2027-11-07T23:30-05:00', '2027-11-06T12:00-04:00'],
  ])('at %s in New York, ago counts whole periods', async (start, yesterday) => {
    const { board } = setUp({ timeZone: 'America/New_York', periods: ['day', 'month'] }, start)
    const at = Date.parse(yesterday)
    for (const days of [0, 1, 30]) await board.submit({ ...ada, player: `${days}`, at: at - days * DAY })
    expect(playersOf(await board.top({ ago: 1 }))).toEqual(['0'])
    expect(playersOf(await board.top({ ago: 1, at }))).toEqual(['1'])
    expect(playersOf(await board.top({ ago: 1, period: 'month' }))).toEqual(['30'])
  })

  test('deletes old periods at a submit, and never those of kinds that it was not given', async () => {
    const { board, open, clock } = setUp({ periods: ['day', 'all'], history: 2 })
    const at = clock.now
    const archive = open({ history: 1000 })
    await board.submit(ada)
    await playDays(board, clock, 2, { ...ada, player: 'bo' })
    expect((await board.top({ at })).total).toBe(1)
    clock.now += DAY
    expect(await board.top({ at })).toMatchObject({ entries: [], total: 0 })
    await open({ periods: ['all'], history: 0 }).submit(ada)
    expect((await archive.top({ at })).total).toBe(1)
    expect(Object.keys(await board.submit({ ...ada, player: 'cy', at }))).toEqual(['all'])
    expect((await archive.top({ at })).total).toBe(0)
    expect((await board.top({ period: 'all' })).total).toBe(3)
  })

  test('a new name reaches the periods from before `all` was added', async () => {
    const { board, open, clock } = setUp({ periods: ['day'] })
    const at = clock.now
    await board.submit(ada)
    clock.now += DAY
    await open({ periods: ['all', 'day'] }).submit({ ...ada, name: 'NEW' })
    expect((await board.get('ada', { at })).name).toBe('NEW')
  })

  test('knows an id for seven days from any day, and forgets it in the end', async () => {
    const { board, clock } = setUp({ keep: 'sum' })
    for (let day = 0; day < 24; day++, clock.now += DAY) {
      await board.submit({ ...ada, id: `${day}` })
      await board.submit({ ...ada, id: `${Math.max(0, day - 7)}` })
    }
    expect((await board.get('ada')).score).toBe(24)
    expect(await board.recall('ada', '0')).toBeNull()
  })

  test('a sum counts a score once, however long its player stays away before sending it again', async () => {
    const { board, clock } = setUp({ keep: 'sum' })
    for (const id of ['answered', 'unanswered']) await board.submit({ ...ada, id })
    clock.now += 1000 * DAY
    await playDays(board, clock, 9)
    await board.submit({ ...ada, id: 'unanswered' })
    expect((await board.get('ada')).score).toBe(2)
    expect(await board.recall('ada', 'answered')).toBeNull()

    await board.submit({ ...ada, id: 'next' })
    clock.now += 7 * DAY
    await board.submit({ ...ada, id: 'unanswered' })
    expect((await board.get('ada')).score).toBe(3)
    await board.remove('ada')
    expect(await board.recall('ada', 'next')).toBeNull()
  })

  test.each(['day', 'week', 'month'])(
    'a sum by %s knows the newest id while it has the score',
    async (period) => {
      const { board, clock } = setUp({ keep: 'sum', periods: [period], history: 20 })
      const sent = { ...ada, id: 'unanswered', at: clock.now }
      const lifetime = { day: 21, week: 147, month: 651 }[period] * DAY
      await board.submit(sent)
      for (let step = 0; step < 30; step++, clock.now += lifetime / 10) {
        await board.submit({ ...ada, player: 'adam' })
        await board.submit(sent)
        expect((await board.get('ada', sent))?.score ?? 1).toBe(1)
      }
      expect(await board.get('ada', sent)).toBeNull()
    },
  )
}
