import { checkAmount, checkObject } from '@retro/core'

/** The pace of a `TallyCounter` or a `SheetCounter`, in ms. */
export interface TallyTiming {
  /** Before the first row. Default: 500. */
  leadIn: number
  /** Before each count. Default: 125. */
  count: number
  /** From a row's last count to the next row. Default: 500. */
  rowGap: number
  /** From the end of the last row to the totals. Default: 500. */
  totals: number
  /** From the totals to the bonus. Default: 250. */
  bonus: number
  /** From the bonus to the end. Default: 2000. */
  hold: number
  /** The longest that a row counts for, by taking larger strides; or `Infinity`. Default: 3000. */
  maxRow?: number
}

export const checkMaxRow = (name: string, ms: number): number =>
  ms === Infinity ? ms : checkAmount(name, ms)

/** Checks the times and fills in the defaults. One in `timing` wins over one spread into the options. */
export function readTiming(
  options: Partial<TallyTiming> & { timing?: Partial<TallyTiming> },
): Required<TallyTiming> {
  const { timing = {} } = options
  checkObject('timing', timing)
  const times = { leadIn: 500, count: 125, rowGap: 500, totals: 500, bonus: 250, hold: 2000, maxRow: 3000 }
  for (const name of Object.keys(times) as (keyof TallyTiming)[]) {
    const check = name === 'maxRow' ? checkMaxRow : checkAmount
    if (options[name] !== undefined) times[name] = check(name, options[name])
    if (timing[name] !== undefined) times[name] = check(`timing.${name}`, timing[name])
  }
  return times
}
