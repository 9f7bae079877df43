import { checkNonEmpty, checkRange, fail } from '@retro/core'
import type { Period } from './types.js'

export const DAY = 86_400_000
const END_OF_9999 = 253_402_300_799_999
const REMEMBERED_SECONDS = 64

/** Days, weeks and months since those that hold 1 January 1970. */
export type PeriodNumbers = Record<Exclude<Period, 'all'>, number>

export const checkTime = (name: string, ms: number): number => checkRange(name, ms, 0, END_OF_9999)

function dateFormat(timeZone: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: 'numeric', day: 'numeric' })
  } catch {
    return fail('timeZone', 'an IANA zone such as "Europe/Paris"', timeZone, true)
  }
}

/** Gives a function that says in which day, week and month of the zone a time falls. */
export function calendarOf(timeZone: string): (ms: number) => PeriodNumbers {
  const format = dateFormat(checkNonEmpty('timeZone', timeZone))
  // Intl takes longer than the rest of a submit, and no day begins within a second.
  const bySecond = new Map<number, PeriodNumbers>()

  return (ms) => {
    const second = Math.floor(ms / 1000)
    let numbers = bySecond.get(second)
    if (!numbers) {
      const date = Object.fromEntries(format.formatToParts(ms).map(({ type, value }) => [type, +value]))
      const day = Date.UTC(date.year, date.month - 1, date.day) / DAY
      // Day 0 was a Thursday.
      numbers = { day, week: Math.floor((day + 3) / 7), month: (date.year - 1970) * 12 + date.month - 1 }
      if (bySecond.size === REMEMBERED_SECONDS) bySecond.clear()
      bySecond.set(second, numbers)
    }
    return numbers
  }
}
