import type { Merit, Row } from '../position.js'
import { type Placing, type RankedRow, rankRun } from '../store.js'
import type { Ranking } from './tables.js'

/** Gives the rows of one period their ranks. */
export class Places {
  readonly #ranking: Ranking
  readonly #sharesTies: boolean

  constructor(ranking: Ranking, sharesTies: boolean) {
    this.#ranking = ranking
    this.#sharesTies = sharesTies
  }

  rankOf({ key, tie }: Merit, sequence: number): number {
    return this.#ranking.countAhead({ key, tie, sequence: this.#sharesTies ? 0 : sequence }) + 1
  }

  ranked(row: Row): RankedRow {
    return { rank: this.rankOf(row, row.sequence), row }
  }

  run(offset: number, rows: Row[]): RankedRow[] {
    const firstRank = this.#sharesTies && rows.length > 0 ? this.rankOf(rows[0], 0) : offset + 1
    return rankRun(rows, offset, firstRank, this.#sharesTies)
  }

  placing(period: string, row: Row, improved: boolean): Placing {
    return {
      period,
      rank: this.rankOf(row, row.sequence),
      key: row.key,
      total: this.#ranking.total(),
      improved,
    }
  }
}
