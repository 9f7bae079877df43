import { checkInteger, readList } from '@retro/core'

/** Runs of days that follow each other. */
export interface Streak {
  /** The length of the run that ends today or yesterday, or 0. */
  current: number
  /** The length of the longest run. */
  longest: number
}

const checkDay = (name: string, day: number): number => checkInteger(name, day, -Infinity)

/** Counts the runs in day numbers, such as `periodAt` gives, in any order. Repeats count once, and days after `today` not at all. */
export function streak(days: readonly number[], today: number): Streak {
  checkDay('today', today)
  const played = [...new Set(readList('days', days, checkDay))].filter((day) => day <= today)
  let run = 0
  let longest = 0
  let last = -Infinity
  for (const day of played.sort((a, b) => a - b)) {
    run = day === last + 1 ? run + 1 : 1
    longest = Math.max(longest, run)
    last = day
  }
  return { current: last >= today - 1 ? run : 0, longest }
}
