import { DAY_MS } from '@retro/rules'

/** A UTC day, such as 2027-03-10. */
export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10)
}
