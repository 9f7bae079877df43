import { checkChoice, checkInteger, fail, readList } from '@retro/core'
import { calendarOf, DAY, type PeriodNumbers } from './calendar.js'
import type { Period } from './types.js'

const KINDS: readonly Period[] = ['all', 'day', 'week', 'month']
const MOST_DAYS: Record<Period, number> = { all: Infinity, day: 1, week: 7, month: 31 }

/** Names a board's periods as its store knows them, and says which are still kept. */
export class Periods {
  readonly kinds: readonly Period[]
  readonly #history: number
  readonly #calendar: (ms: number) => PeriodNumbers

  constructor(kinds: readonly Period[], timeZone: string, history: number) {
    const checked = readList('periods', kinds, (name, kind) => checkChoice(name, kind, KINDS))
    if (checked.length === 0) fail('periods.length', '1 or more', 0, true)
    this.kinds = Object.freeze([...new Set(checked)])
    this.#history = checkInteger('history', history)
    this.#calendar = calendarOf(timeZone)
  }

  /** The period of that kind which holds `at`, or is `ago` before it, unless it has expired. */
  find(kind: Period, at: number, now: number, ago = 0): string | undefined {
    if (kind === 'all') return kind
    const number = this.#calendar(at)[kind] - ago
    return number < this.#oldest(kind, now) ? undefined : `${kind}:${number}`
  }

  /** The kind of a period, unless it has expired. */
  kindOf(period: string, now: number): Period | undefined {
    if (period === 'all') return period
    const colon = period.indexOf(':')
    const kind = period.slice(0, colon) as keyof PeriodNumbers
    return Number(period.slice(colon + 1)) < this.#oldest(kind, now) ? undefined : kind
  }

  /** The most ms for which a score stays readable, with a day to spare for clock changes. */
  get lifetime(): number {
    return (Math.max(...this.kinds.map((kind) => MOST_DAYS[kind])) * (this.#history + 1) + 1) * DAY
  }

  today(now: number): number {
    return this.#calendar(now).day
  }

  /** Only for this board's kinds, so that a tool which opens it with fewer deletes none of the others. */
  oldestKept(now: number): Record<string, number> {
    return Object.fromEntries(
      this.kinds.flatMap((kind) => (kind === 'all' ? [] : [[kind, this.#oldest(kind, now)]])),
    )
  }

  #oldest(kind: keyof PeriodNumbers, now: number): number {
    return this.#calendar(now)[kind] - this.#history
  }
}
