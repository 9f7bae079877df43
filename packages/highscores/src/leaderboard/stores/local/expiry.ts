// Any one caller's clock may be wrong, so nothing is deleted by its date alone.
import { agoOf, kindOf } from '../../period-names.js'
import { SPAN_DAYS, spanOf } from '../../spans.js'
import type { Period } from '../../types.js'
import type { Today } from '../store.js'
import type { BoardTables } from './tables.js'

/** A period goes once its date has expired and `history` later ones, the caller's own aside, hold scores. */
export function expirePeriods(tables: BoardTables, kind: Period, today: Today, history: number): void {
  const periods = [...tables.rankings()]
    .filter(([period]) => kindOf(period) === kind)
    .map(([period, ranking]) => ({ period, ranking, ago: agoOf(period, today) }))
  if (periods.every(({ ago }) => ago <= history)) return
  const played = periods
    .filter(({ ago, ranking }) => ago !== 0 && ranking.total() > 0)
    .map(({ ago }) => ago)
    .sort((a, b) => a - b)
  // Even with no history, one clock must not delete the period that is being played.
  const lastWitness = played[Math.max(1, history) - 1] ?? Infinity
  for (const { period, ago } of periods) if (ago > Math.max(history, lastWitness)) tables.dropRanking(period)
}

/** A span goes once it ended a span ago, and before each of the last nine days that a submit has named. */
export function expireSpans(tables: BoardTables, { utcDay }: Today): void {
  const days = [...tables.state.days.filter((day) => day !== utcDay).slice(-SPAN_DAYS), utcDay]
  if (tables.state.days.at(-1) !== utcDay) tables.setState({ days })
  tables.dropSpansBefore(days.length > SPAN_DAYS ? spanOf(Math.min(...days, utcDay - SPAN_DAYS)) : 0)
}
