/** The saved state of a `TallyCounter`. It does not hold the result: save that beside it. */
export interface TallyCounterSnapshot {
  /** The format of this snapshot. */
  version: 1
  /** 0 for the lead-in, then one for each row, the totals, the bonus and the end. */
  stage: number
  /** How far the current row has been counted. */
  count: number
  /** Unrounded ms since the last event. */
  waited: number
  /** The ms that floating-point rounding has left out of `waited`. */
  carry: number
  /** Whether `skip()` has been called. */
  skipped: boolean
}
