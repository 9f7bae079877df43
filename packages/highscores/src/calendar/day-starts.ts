import { checkInteger, checkNonEmpty, checkRange, fail } from '@retro/core'

export const DAY = 86_400_000
const HOUR = 3_600_000
const SECOND = 1000
const END_OF_9999 = 253_402_300_799_999
const REMEMBERED_DAYS = 512

export const checkTime = (name: string, ms: number): number => checkRange(name, ms, 0, END_OF_9999)

function clockFormat(timeZone: string): Intl.DateTimeFormat {
  const numeric = 'numeric'
  try {
    const date = { year: numeric, month: numeric, day: numeric } as const
    const time = { hour: numeric, minute: numeric, second: numeric, hourCycle: 'h23' } as const
    return new Intl.DateTimeFormat('en-US', { timeZone, ...date, ...time })
  } catch {
    return fail('timeZone', 'an IANA zone such as "Europe/Paris"', timeZone, true)
  }
}

/** Gives a function that says when a day, counted from 1 January 1970, begins: when the clock first reaches `hour`. */
export function dayStartsIn(timeZone: string, hour: number): (day: number) => number {
  const format = clockFormat(checkNonEmpty('timeZone', timeZone))
  checkInteger('dayStartsAt', hour, 0, 23)
  // Intl takes longer than the rest of a submit.
  const starts = new Map<number, number>()

  /** How far the zone's clock is ahead of UTC, at a whole second. */
  function offsetAt(ms: number): number {
    // `ago` can reach years that Intl writes with an era, or not at all.
    const time = Math.max(ms, -7 * DAY)
    const on = Object.fromEntries(format.formatToParts(time).map(({ type, value }) => [type, +value]))
    return Date.UTC(on.year, on.month - 1, on.day, on.hour, on.minute, on.second) - time
  }

  function firstToReach(clock: number): number {
    const [before, after] = [offsetAt(clock - DAY), offsetAt(clock + DAY)]
    if (before === after || offsetAt(clock - before) === before) return clock - before
    if (offsetAt(clock - after) === after) return clock - after
    // The clock jumps over it, somewhere between these two.
    let [early, late] = [clock - after, clock - before]
    while (late - early > SECOND) {
      const middle = early + Math.floor((late - early) / SECOND / 2) * SECOND
      if (offsetAt(middle) === before) early = middle
      else late = middle
    }
    return late
  }

  return (day) => {
    let start = starts.get(day)
    if (start === undefined) {
      start = firstToReach(day * DAY + hour * HOUR)
      if (starts.size === REMEMBERED_DAYS) starts.clear()
      starts.set(day, start)
    }
    return start
  }
}
