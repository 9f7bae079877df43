// A period is `all` or `KIND:NUMBER`, such as `day:20819`.
import type { Period } from './types.js'

export const kindOf = (period: string): Period =>
  period === 'all' ? period : (period.slice(0, period.indexOf(':')) as Period)

export const numberOf = (period: string): number => Number(period.slice(period.indexOf(':') + 1))
