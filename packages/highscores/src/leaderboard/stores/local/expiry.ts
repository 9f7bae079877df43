// Any one caller's clock may be wrong, so nothing is deleted by its date alone.
import { kindOf, numberOf } from '../../period-names.js'
import { SPAN_DAYS, spanOf } from '../../spans.js'
import type { Period } from '../../types.js'
import type { Today } from '../store.js'
import type { BoardTables } from './tables.js'

/** A period goes once its date has expired and `history` later ones, the caller's own aside, hold scores. */
export function expirePeriods(tables: BoardTables, kind: Period, today: Today, history: number): void {
  if (kind === 'all') return
  const periods = tables.periods().filter((period) => kindOf(period) === kind)
  const played = periods
    .filter((period) => numberOf(period) !== today[kind] && tables.ranking(period)?.total())
    .map(numberOf)
    .sort((a, b) => b - a)
  // Even with no history, one clock must not delete the period that is being played.
  const witnesses = Math.max(1, history)
  if (played.length < witnesses) return
  const oldest = Math.min(today[kind] - history, played[witnesses - 1])
  for (const period of periods) if (numberOf(period) < oldest) tables.dropRanking(period)
}

/** A span goes once it ended a span ago, and before each of the last nine days that a submit has named. */
export function expireSpans(tables: BoardTables, { utcDay }: Today): void {
  const days = [...tables.state.days.filter((day) => day !== utcDay).slice(-SPAN_DAYS), utcDay]
  tables.setState({ days })
  tables.dropSpansBefore(days.length > SPAN_DAYS ? spanOf(Math.min(...days, utcDay - SPAN_DAYS)) : 0)
}
