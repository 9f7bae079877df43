import { countWhile } from '../local/count-while.js'
import type { Ranking, RowChange } from '../local/tables.js'
import { byPosition, type Position, type Row } from '../position.js'
import { entriesAfter } from './entries-after.js'

const MAX_BLOCK = 1024

/** A sorted list cut into blocks, so that a change moves the rows of one block only. */
export class MemoryRanking implements Ranking {
  readonly #players = new Map<string, Row>()
  readonly #data = new Map<string, string>()
  /** None is empty, unless it is the only one. */
  readonly #blocks: Row[][] = [[]]

  total(): number {
    return this.#players.size
  }

  find(player: string): Row | undefined {
    return this.#players.get(player)
  }

  dataOf(player: string): string | undefined {
    return this.#data.get(player)
  }

  countAhead(position: Position): number {
    const { block, index } = this.#locate(position)
    let count = index
    for (let earlier = 0; earlier < block; earlier++) count += this.#blocks[earlier].length
    return count
  }

  slice(offset: number, limit: number): Row[] {
    const found: Row[] = []
    let toSkip = offset
    for (const rows of this.#blocks) {
      if (toSkip < rows.length) found.push(...rows.slice(toSkip, toSkip + limit - found.length))
      if (found.length === limit) break
      toSkip = Math.max(0, toSkip - rows.length)
    }
    return found
  }

  sliceNear(row: Row, back: number, limit: number): Row[] {
    return this.slice(this.countAhead(row) - back, limit)
  }

  rowsAfter(player: string): Row[] {
    return entriesAfter(this.#players, player).map(([, row]) => row)
  }

  put(changes: readonly RowChange[]): void {
    for (const { old, row, data } of changes) {
      if (old) this.delete(old)
      const { block, index } = this.#locate(row)
      const rows = this.#blocks[block]
      rows.splice(index, 0, row)
      if (rows.length > MAX_BLOCK) this.#blocks.splice(block + 1, 0, rows.splice(MAX_BLOCK / 2))
      this.#players.set(row.player, row)
      if (data !== undefined) this.#data.set(row.player, data)
    }
  }

  delete(row: Row): void {
    const { block, index } = this.#locate(row)
    this.#blocks[block].splice(index, 1)
    if (this.#blocks[block].length === 0 && this.#blocks.length > 1) this.#blocks.splice(block, 1)
    this.#players.delete(row.player)
    this.#data.delete(row.player)
  }

  rename(player: string, name: string): void {
    const row = this.#players.get(player)
    // A copy, as a read that came first may still hold the row.
    if (row) this.put([{ old: row, row: { ...row, name }, data: this.dataOf(player) }])
  }

  /** Where a row with this position is, or would go. */
  #locate(position: Position): { block: number; index: number } {
    const started = countWhile(this.#blocks, (rows) => rows.length > 0 && byPosition(rows[0], position) <= 0)
    const block = Math.max(0, started - 1)
    return { block, index: countWhile(this.#blocks[block], (row) => byPosition(row, position) < 0) }
  }
}
