import type { ScoreOrder } from '../common/types.js'
import { fromStoredId } from './ids.js'
import { kindOf } from './period-names.js'
import type { LocatedPeriod } from './periods.js'
import { flip } from './rules.js'
import type { FullRow, Placing, RankedRow, RowPage } from './stores/store.js'
import { fromTie } from './ties.js'
import type { FullEntry, Period, RankedEntry, RankedPage, Standings } from './types.js'

/** Turns what a store gives into what a board's caller gets. */
export class Results<Data, Details> {
  readonly #order: ScoreOrder
  readonly #tieBreak: ScoreOrder | undefined
  readonly #kinds: readonly Period[]

  constructor(order: ScoreOrder, tieBreak: ScoreOrder | undefined, kinds: readonly Period[]) {
    this.#order = order
    this.#tieBreak = tieBreak
    this.#kinds = kinds
  }

  standings(placings: Placing[]): Standings {
    const standings: Standings = {}
    for (const { period, rank, key, total, improved } of placings) {
      const kind = kindOf(period)
      // A repeat may have gone first to a board with other periods.
      if (this.#kinds.includes(kind))
        standings[kind] = { rank, score: flip(key, this.#order), total, improved }
    }
    return standings
  }

  page({ rows, total }: RowPage, { startsAt, endsAt }: LocatedPeriod): RankedPage<Details> {
    return { entries: rows.map((row) => this.#entry(row)), total, startsAt, endsAt }
  }

  fullEntry(found: FullRow): FullEntry<Data, Details> {
    const entry = this.#entry(found)
    return found.data === undefined ? entry : { ...entry, data: JSON.parse(found.data) }
  }

  #entry({ rank, row: { player, name, key, tie, date, details } }: RankedRow): RankedEntry<Details> {
    const entry: RankedEntry<Details> = {
      rank,
      player: fromStoredId(player),
      name,
      score: flip(key, this.#order),
      date,
    }
    if (this.#tieBreak) entry.tieBreak = flip(fromTie(tie), this.#tieBreak)
    if (details !== undefined) entry.details = JSON.parse(details)
    return entry
  }
}
