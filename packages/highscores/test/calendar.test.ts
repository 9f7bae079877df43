import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { periodAt, streak } from '../src/index.js'
import { Leaderboard, memoryRanks } from '../src/leaderboard.js'

const MINUTE = 60_000
const HOUR = 60 * MINUTE
const DAY = 24 * HOUR
const season = { firstDay: '2027-01-04', days: 28 }

describe('periodAt', () => {
  test.each([
    ['day', 20_820, '2027-01-02', '2027-01-03'],
    ['week', 2974, '2026-12-28', '2027-01-04'],
    ['month', 684, '2027-01-01', '2027-02-01'],
    ['season', -1, '2026-12-07', '2027-01-04'],
  ])('gives the %s', (kind, number, start, end) => {
    expect(periodAt(kind, { at: Date.parse('2027-01-02T12:00Z'), season })).toEqual({
      number,
      startsAt: Date.parse(start),
      endsAt: Date.parse(end),
    })
  })

  test.each([
    // The hour is skipped, so the day begins with the jump.
    ['America/New_York', 2, '2027-03-14T03:00-04:00', 23],
    ['America/Sao_Paulo', 0, '2018-11-04T01:00-02:00', 23],
    ['Australia/Lord_Howe', 2, '2027-10-03T02:30+11:00', 23.5],
    ['Antarctica/Troll', 2, '2027-03-28T03:00+02:00', 23],
    // It comes twice, and the day begins at the first.
    ['America/New_York', 1, '2027-11-07T01:00-04:00', 25],
    ['America/Havana', 0, '2027-11-07T00:00-04:00', 25],
    // The clock goes back to before it, and the day does not.
    ['Antarctica/Troll', 2, '2027-10-31T02:00+02:00', 26],
    ['America/St_Johns', 0, '2010-11-07T00:00-02:30', 25],
    // The clock goes back just as it would reach it.
    ['America/New_York', 2, '2027-11-07T02:00-05:00', 24],
  ])(
    'in %s, a day from hour %i begins at %s and lasts %f hours',
    async (timeZone, dayStartsAt, start, hours) => {
      const startsAt = Date.parse(start)
      const dayAt = (at) => periodAt('day', { at, timeZone, dayStartsAt })
      const day = dayAt(startsAt)
      expect(day).toMatchObject({ startsAt, endsAt: startsAt + hours * HOUR })
      expect(dayAt(startsAt - 1)).toMatchObject({ number: day.number - 1, endsAt: startsAt })

      const options = { timeZone, dayStartsAt, periods: ['day'], keep: 'sum', now: () => day.endsAt }
      const board = new Leaderboard({ name: 'main', store: memoryRanks(), ...options })
      for (let at = startsAt - DAY; at < startsAt + 2 * DAY; at += 30 * MINUTE)
        await board.submit({ player: 'ada', name: 'ADA', score: 0.5, at })
      expect(await board.top({ ago: 1 })).toMatchObject({
        entries: [{ score: hours }],
        startsAt,
        endsAt: day.endsAt,
      })
      expect(board.periodAt('day', { ago: 1 })).toEqual(day)
    },
  )

  test('a day that Samoa left out has no length', () => {
    const at = Date.parse('2011-12-31T00:00+14:00')
    const [before, after] = [at - 1, at].map((time) =>
      periodAt('day', { at: time, timeZone: 'Pacific/Apia' }),
    )
    expect([after.number - before.number, before.endsAt, after.startsAt]).toEqual([2, at, at])
  })

  test('in any zone, a period holds its time, ends as the next begins, and begins as the clock reaches its hour', () => {
    const options = fc.record({
      at: fc.noBias(fc.integer({ min: Date.parse('2012-02-01'), max: Date.parse('2040-01-01') })),
      timeZone: fc.noBias(fc.constantFrom(...Intl.supportedValuesOf('timeZone'))),
      dayStartsAt: fc.nat(23),
      season: fc.constant(season),
    })
    const property = fc.property(
      fc.constantFrom('day', 'week', 'month', 'season'),
      options,
      (kind, given) => {
        const { number, startsAt, endsAt } = periodAt(kind, given)
        expect([startsAt <= given.at, given.at < endsAt]).toEqual([true, true])
        expect(periodAt(kind, { ...given, at: endsAt })).toMatchObject({
          number: number + 1,
          startsAt: endsAt,
        })
        const clockAt = (time) => new Date(time).toLocaleString('sv', { timeZone: given.timeZone })
        const date = new Date(periodAt('day', { ...given, at: startsAt }).number * DAY).toJSON().slice(0, 10)
        const hour = `${date} ${`${given.dayStartsAt}`.padStart(2, '0')}:00:00`
        expect([clockAt(startsAt - 1) < hour, clockAt(startsAt) >= hour]).toEqual([true, true])
      },
    )
    fc.assert(property, { numRuns: 300, seed: 5 })
  })

  test('takes the first and last times, and a board any ago up to a million', async () => {
    const timeZone = 'America/Adak'
    expect(periodAt('month', { at: 0, timeZone }).startsAt).toBe(Date.parse('1969-12-01T00:00-11:00'))
    expect(periodAt('month', { at: Date.parse('9999-12-31') }).endsAt).toBe(Date.parse('+010000-01-01'))
    const board = new Leaderboard({ name: 'main', store: memoryRanks(), periods: ['month'], timeZone })
    const { startsAt, endsAt } = await board.top({ ago: 1_000_000 })
    expect(endsAt - startsAt).toBeGreaterThanOrEqual(28 * DAY)
    await expect(board.top({ ago: 1_000_001 })).rejects.toThrow('ago')
  })

  test.each([
    ['kind', 'all', {}],
    ['season', 'season', {}],
    ['season.firstDay', 'day', { season: { firstDay: '2027-02-30', days: 7 } }],
    ['season.firstDay', 'day', { season: { firstDay: '4/1/2027', days: 7 } }],
    ['season.firstDay', 'day', { season: { days: 7 } }],
    ['season.days', 'day', { season: { ...season, days: 0 } }],
    ['dayStartsAt', 'day', { dayStartsAt: 24 }],
    ['dayStartsAt', 'day', { dayStartsAt: 4.5 }],
    ['timeZone', 'day', { timeZone: 'Paris' }],
    ['at', 'day', { at: new Date() }],
  ])('refuses a bad %s', (name, kind, options) => {
    expect(() => periodAt(kind, options)).toThrow(`${name} must be`)
  })
})

describe('streak', () => {
  test.each([
    [[], 0, 0],
    [[10], 1, 1],
    [[9, 8], 2, 2],
    [[8, 7], 0, 2],
    [[10, 1, 9, 3, 10, 2, 9], 2, 3],
    [[-1, 0, 1], 0, 3],
    [[9, 10, 11, 12, 13], 2, 2],
  ])('on day 10, %j is %i now and %i at most', (days, current, longest) => {
    expect(streak(Object.freeze(days), 10)).toEqual({ current, longest })
  })

  test('refuses what is not a day number', () => {
    expect(() => streak([1, 1.5], 2)).toThrow('days[1]')
    expect(() => streak([1], periodAt('day'))).toThrow('today')
  })
})
