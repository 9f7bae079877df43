import { checkChoice, fail, readList } from '@retro/core'
import { calendarOf, type PeriodNumbers } from './calendar.js'
import type { Period } from './types.js'

const KINDS: readonly Period[] = ['all', 'day', 'week', 'month']
const MOST_DAYS: Record<Period, number> = { all: Infinity, day: 1, week: 7, month: 31 }

/** Names a board's periods as its store knows them. */
export class Periods {
  readonly kinds: readonly Period[]
  readonly numbersAt: (ms: number) => PeriodNumbers

  constructor(kinds: readonly Period[], timeZone: string) {
    const checked = readList('periods', kinds, (name, kind) => checkChoice(name, kind, KINDS))
    if (checked.length === 0) fail('periods.length', '1 or more', 0, true)
    this.kinds = Object.freeze([...new Set(checked)])
    this.numbersAt = calendarOf(timeZone)
  }

  /** The period of that kind which holds `at`, or is `ago` before it. */
  find(kind: Period, at: number, ago = 0): string {
    return kind === 'all' ? kind : `${kind}:${this.numbersAt(at)[kind] - ago}`
  }

  /** The most days for which a score stays readable, with a day to spare for clock changes. */
  lifetime(history: number): number {
    return Math.max(...this.kinds.map((kind) => MOST_DAYS[kind])) * (history + 1) + 1
  }
}
