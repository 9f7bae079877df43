/** The pace of a `TallyCounter`, in ms. */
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
}

/** How far a `TallyCounter` has got. */
export type TallyPhase = 'lead-in' | 'counting' | 'totals' | 'bonus' | 'done'

/** What `onCount` gets. */
export interface CountEvent<Id extends string = string> {
  type: Id
  /** The row's count so far, from 1. */
  count: number
  /** The players whose figure has just gone up. */
  players: number[]
}

/** What `onBonus` gets. */
export interface BonusEvent {
  player: number
  points: number
}

/** Options of `TallyCounter`. */
export interface TallyCounterOptions<Id extends string = string> {
  /** Any of the times; the others keep their defaults. */
  timing?: Partial<TallyTiming>
  /** A row begins, at 0. */
  onRow?: (type: Id) => void
  /** The current row goes up by one. */
  onCount?: (event: CountEvent<Id>) => void
  /** The totals appear. */
  onTotals?: () => void
  /** The bonus appears. It does not run if nobody has one. */
  onBonus?: (event: BonusEvent) => void
  /** The screen is over. */
  onDone?: () => void
}

/** The saved state of a `TallyCounter`. It does not hold the result: save that beside it. */
export interface TallyCounterSnapshot {
  version: 1
  /** 0 for the lead-in, then one for each row, the totals, the bonus and the end. */
  stage: number
  count: number
  /** Unrounded ms since the last event. */
  waited: number
  carry: number
  skipped: boolean
}
