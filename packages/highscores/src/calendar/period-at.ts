import { checkObject } from '@retro/core'
import { Calendar } from './calendar.js'
import { checkTime } from './day-starts.js'
import type { CalendarPeriod, DatedPeriod, PeriodAtOptions } from './types.js'

/** The day, week, month or season that holds a time, as a leaderboard with the same options counts it. */
export function periodAt(kind: CalendarPeriod, options: PeriodAtOptions = {}): DatedPeriod {
  const { at = Date.now() } = checkObject('options', options)
  return new Calendar(options).periodAt(kind, checkTime('at', at))
}
