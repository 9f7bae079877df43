/** A kind of period that begins and ends. A week starts on Monday. */
export type CalendarPeriod = 'day' | 'week' | 'month' | 'season'

/** Seasons of equal length, one after another. */
export interface Season {
  /** The first day of season 0, such as `'2027-01-04'`. Earlier seasons have negative numbers. */
  firstDay: string
  /** From 1 to 3,660. */
  days: number
}

/** Where periods begin. */
export interface CalendarOptions {
  /** The IANA zone whose calendar the periods follow. Default: `'UTC'`. */
  timeZone?: string
  /** The local hour, from 0 to 23, at which days, and so the longer periods, begin. Default: 0. */
  dayStartsAt?: number
  /** The period `'season'` needs it. Default: none. */
  season?: Season
}

/** What `periodAt` takes. */
export interface PeriodAtOptions extends CalendarOptions {
  /** Epoch ms. Default: now. */
  at?: number
}

/** One day, week, month or season. */
export interface DatedPeriod {
  /** Counted from the one that holds 1 January 1970, or from a season's `firstDay`. */
  number: number
  /** Its first moment, in epoch ms. */
  startsAt: number
  /** The next one's `startsAt`. */
  endsAt: number
}
