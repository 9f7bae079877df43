import { type Placing, type RankedRow, rankRun } from '../store.js'
import type { Ranking, Row } from './tables.js'

/** Gives the rows of one period their ranks. */
export class Places {
  readonly #ranking: Ranking
  readonly #sharesTies: boolean

  constructor(ranking: Ranking, sharesTies: boolean) {
    this.#ranking = ranking
    this.#sharesTies = sharesTies
  }

  rankOf(key: number, sequence: number): number {
    return this.#ranking.countAhead({ key, sequence: this.#sharesTies ? 0 : sequence }) + 1
  }

  ranked(row: Row): RankedRow {
    return { ...row, rank: this.rankOf(row.key, row.sequence) }
  }

  run(offset: number, rows: Row[]): RankedRow[] {
    const firstRank = this.#sharesTies && rows.length > 0 ? this.rankOf(rows[0].key, 0) : offset + 1
    return rankRun(rows, offset, firstRank, this.#sharesTies)
  }

  placing(period: string, { key, sequence }: Row, improved: boolean): Placing {
    return { period, rank: this.rankOf(key, sequence), key, total: this.#ranking.total(), improved }
  }
}
