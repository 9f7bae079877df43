import { checkChoice, fail, readList } from '@retro/core'
import { CALENDAR_PERIODS, Calendar } from '../calendar/calendar.js'
import type { CalendarOptions, CalendarPeriod } from '../calendar/types.js'
import type { Period, RankedPage } from './types.js'

const KINDS: readonly Period[] = ['all', ...CALENDAR_PERIODS]

/** There is a season's only if the board has that period. */
export type PeriodNumbers = Partial<Record<CalendarPeriod, number>>

export type LocatedPeriod = { period: string } & Pick<RankedPage, 'startsAt' | 'endsAt'>

/** Names a board's periods as its store knows them. */
export class Periods {
  readonly kinds: readonly Period[]
  readonly calendar: Calendar
  readonly #mostDays: number

  constructor(kinds: readonly Period[], options: CalendarOptions) {
    const checked = readList('periods', kinds, (name, kind) => checkChoice(name, kind, KINDS))
    if (checked.length === 0) fail('periods.length', '1 or more', 0, true)
    this.kinds = Object.freeze([...new Set(checked)])
    this.calendar = new Calendar(options)
    this.#mostDays = Math.max(
      ...this.kinds.map((kind) => (kind === 'all' ? Infinity : this.calendar.mostDaysIn(kind))),
    )
  }

  /** The period of that kind which holds `at`. */
  find(kind: Period, at: number): string {
    return kind === 'all' ? kind : `${kind}:${this.calendar.numberAt(kind, at)}`
  }

  /** The period that is `ago` before the one which holds `at`. */
  locate(kind: Period, at: number, ago: number): LocatedPeriod {
    if (kind === 'all') return { period: kind, startsAt: null, endsAt: null }
    const { number, startsAt, endsAt } = this.calendar.periodAt(kind, at, ago)
    return { period: `${kind}:${number}`, startsAt, endsAt }
  }

  numbersAt(at: number): PeriodNumbers {
    const kinds = CALENDAR_PERIODS.filter((kind) => kind !== 'season' || this.kinds.includes(kind))
    return Object.fromEntries(kinds.map((kind) => [kind, this.calendar.numberAt(kind, at)]))
  }

  /** The most days for which a score stays readable, with a day to spare for clock changes. */
  lifetime(history: number): number {
    return this.#mostDays * (history + 1) + 1
  }
}
