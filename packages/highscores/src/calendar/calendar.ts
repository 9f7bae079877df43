import { checkChoice, checkInteger, checkObject, fail } from '@retro/core'
import { DAY, dayStartsIn } from './day-starts.js'
import type { CalendarOptions, CalendarPeriod, DatedPeriod, Season } from './types.js'

export const CALENDAR_PERIODS: readonly CalendarPeriod[] = ['day', 'week', 'month', 'season']
const MAX_SEASON_DAYS = 3660

/** How one kind of period divides the days since 1 January 1970. */
interface Division {
  mostDays: number
  numberOf(day: number): number
  firstDayOf(number: number): number
}

const every = (days: number, firstDay: number): Division => ({
  mostDays: days,
  numberOf: (day) => Math.floor((day - firstDay) / days),
  firstDayOf: (number) => firstDay + number * days,
})

const MONTHS: Division = {
  mostDays: 31,
  numberOf(day) {
    const date = new Date(day * DAY)
    return (date.getUTCFullYear() - 1970) * 12 + date.getUTCMonth()
  },
  firstDayOf: (number) => Date.UTC(1970, number) / DAY,
}

function seasonsOf(season: Season): Division {
  const { firstDay, days } = checkObject('season', season)
  const start = new Date(`${firstDay}T00:00Z`)
  // Written back, since engines take 30 February for 2 March.
  if (Number.isNaN(start.getTime()) || start.toJSON().slice(0, 10) !== firstDay)
    fail('season.firstDay', 'a date like "2027-01-04"', firstDay, typeof firstDay === 'string')
  return every(checkInteger('season.days', days, 1, MAX_SEASON_DAYS), start.getTime() / DAY)
}

/** Numbers the days, weeks, months and seasons of one zone, and says when each begins. */
export class Calendar {
  readonly #startOf: (day: number) => number
  readonly #divisions: Partial<Record<CalendarPeriod, Division>>

  constructor({ timeZone = 'UTC', dayStartsAt = 0, season }: CalendarOptions) {
    this.#startOf = dayStartsIn(timeZone, dayStartsAt)
    this.#divisions = {
      day: every(1, 0),
      // Day 0 was a Thursday.
      week: every(7, -3),
      month: MONTHS,
      season: season === undefined ? season : seasonsOf(season),
    }
  }

  numberAt(kind: CalendarPeriod, ms: number): number {
    // No zone is more than a day ahead of UTC.
    let day = Math.floor(ms / DAY) + 1
    while (ms < this.#startOf(day)) day--
    return this.#division(kind).numberOf(day)
  }

  periodAt(kind: CalendarPeriod, ms: number, ago = 0): DatedPeriod {
    const number = this.numberAt(checkChoice('kind', kind, CALENDAR_PERIODS), ms) - ago
    const { firstDayOf } = this.#division(kind)
    return {
      number,
      startsAt: this.#startOf(firstDayOf(number)),
      endsAt: this.#startOf(firstDayOf(number + 1)),
    }
  }

  mostDaysIn(kind: CalendarPeriod): number {
    return this.#division(kind).mostDays
  }

  #division(kind: CalendarPeriod): Division {
    return this.#divisions[kind] ?? fail('season', 'given for the period "season"', undefined)
  }
}
