import type { TallyTiming } from './timing.js'

/** What `onCount` gets. */
export interface CountEvent<Id extends string = string> {
  /** The id of the row's type. */
  type: Id
  /** The row's count so far. It goes up by one, or by more in a row that must fit `maxRow`. */
  count: number
  /** The players whose figure has just gone up. */
  players: number[]
}

/** What `onBonus` gets. */
export interface BonusEvent {
  /** Who gets it, numbered from 0. */
  player: number
  /** The size of the bonus. */
  points: number
}

/** Options of `TallyCounter`. The times go in `timing`, or are spread in beside the callbacks. */
export interface TallyCounterOptions<Id extends string = string> extends Partial<TallyTiming> {
  /** Any of the times; the others keep their defaults. */
  timing?: Partial<TallyTiming>
  /** A row begins, at 0. */
  onRow?: (type: Id) => void
  /** The current row goes up. */
  onCount?: (event: CountEvent<Id>) => void
  /** The totals appear. */
  onTotals?: () => void
  /** The bonus appears. It does not run if nobody has one. */
  onBonus?: (event: BonusEvent) => void
  /** The screen is over. */
  onDone?: () => void
}
