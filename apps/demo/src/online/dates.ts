import { DAY_MS } from '@retro/rules'

/** A UTC day, such as 2027-03-10. */
export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10)
}

/** `day` is that of a daily heist. */
export function heistName(day: number | undefined): string {
  return day === undefined ? 'Heist' : `daily ${dateOf(day)}`
}
