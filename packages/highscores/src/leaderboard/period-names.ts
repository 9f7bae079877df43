// A period is `all` or `KIND:NUMBER`, such as `day:20819`.
import type { PeriodNumbers } from './periods.js'
import type { Period } from './types.js'

export const kindOf = (period: string): Period =>
  period === 'all' ? period : (period.slice(0, period.indexOf(':')) as Period)

/** How many periods of its kind have begun since. 0 for `all`, and for a kind that `today` does not count. */
export function agoOf(period: string, today: PeriodNumbers): number {
  const kind = kindOf(period)
  const current = kind === 'all' ? undefined : today[kind]
  return current === undefined ? 0 : current - Number(period.slice(kind.length + 1))
}
