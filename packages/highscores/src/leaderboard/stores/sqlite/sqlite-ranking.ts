import type { Ranking, RowChange } from '../local/tables.js'
import { type Position, type Row, readTurn, turnOf } from '../position.js'
import { type Block, type Blocks, bySpot, type Spot, START } from './blocks.js'
import type { Sql } from './sql.js'

interface StoredRow extends Spot {
  player: string
  name: string
  date: number
  details: string | null
}

/** A block is joined to the one before once it has less than this part of the most. */
const LEAST_FILL = 1 / 8

const ROWS = 'SELECT key, sequence, player, name, date, details FROM retro_rows WHERE period = ?'
const PUT_ROW = `INSERT INTO retro_rows VALUES (?, ?, ?, ?, ?, ?, nullif(?, '')) ON CONFLICT (period, player) DO UPDATE
  SET key = excluded.key, sequence = excluded.sequence, name = excluded.name, date = excluded.date, details = excluded.details`
const PUT_DATA =
  'INSERT INTO retro_data VALUES (?, ?, ?) ON CONFLICT (period, player) DO UPDATE SET json = excluded.json'

/** The letter keeps SQLite from reading the hex as a number. */
const spotOf = (position: Position): Spot => ({
  key: position.key,
  sequence: position.tie ? `t${turnOf(position)}` : position.sequence,
})

function readRow({ key, sequence: stored, player, name, date, details }: StoredRow): Row {
  const { tie, sequence } =
    typeof stored === 'string' ? readTurn(stored.slice(1)) : { tie: '', sequence: stored }
  return { key, tie, sequence, player, name, date, details: details ?? undefined }
}

/** The rows of one period, within one transaction. */
export class SqliteRanking implements Ranking {
  readonly #sql: Sql
  readonly #period: number
  readonly #openBlocks: () => Blocks
  #opened: Blocks | undefined
  /** The next count can go on from it, so that ranking many rows in order reads none twice. */
  #lastCount: { spot: Spot; ahead: number } | undefined

  constructor(sql: Sql, period: number, openBlocks: () => Blocks) {
    this.#sql = sql
    this.#period = period
    this.#openBlocks = openBlocks
  }

  total(): number {
    return this.#blocks.total()
  }

  find(player: string): Row | undefined {
    return this.#sql.all<StoredRow>(`${ROWS} AND player = ?`, this.#period, player).map(readRow)[0]
  }

  dataOf(player: string): string | undefined {
    const query = 'SELECT json FROM retro_data WHERE period = ? AND player = ?'
    return this.#sql.find<{ json: string }>(query, this.#period, player)?.json
  }

  countAhead(position: Position): number {
    const spot = spotOf(position)
    const block = this.#blocks.holding(spot)
    const last = this.#lastCount
    const isOnTheWay = last && bySpot(block, last.spot) <= 0 && bySpot(last.spot, spot) <= 0
    const from = isOnTheWay ? last : { spot: block, ahead: this.#blocks.rowsAhead(block) }
    const { count } = this.#sql.one<{ count: number }>(
      `SELECT count(*) AS count FROM retro_rows
       WHERE period = ? AND (key, sequence) >= (?, ?) AND (key, sequence) < (?, ?)`,
      ...this.#at(from.spot),
      spot.key,
      spot.sequence,
    )
    this.#lastCount = { spot, ahead: from.ahead + count }
    return this.#lastCount.ahead
  }

  slice(offset: number, limit: number): Row[] {
    const block = this.#blocks.atOffset(offset)
    return block ? this.#rowsFrom(block, offset - block.ahead, limit).map(readRow) : []
  }

  sliceNear(row: Row, back: number, limit: number): Row[] {
    const query = `${ROWS} AND (key, sequence) <= (?, ?) ORDER BY key DESC, sequence DESC LIMIT 1 OFFSET ?`
    return this.#rowsFrom(this.#sql.one(query, ...this.#at(spotOf(row)), back), 0, limit).map(readRow)
  }

  *rowsAfter(after: string): Generator<Row> {
    const query = `${ROWS} AND player > ? ORDER BY player`
    for (const row of this.#sql.each<StoredRow>(query, [this.#period], [after], ({ player }) => [player]))
      yield readRow(row)
  }

  put(changes: readonly RowChange[]): void {
    for (const { old, row, data } of changes) {
      const { player, name, date, details = '' } = row
      this.#sql.run(PUT_ROW, ...this.#at(spotOf(row)), player, name, date, details)
      if (data !== undefined) this.#sql.run(PUT_DATA, this.#period, player, data)
      else if (old) this.#deleteFrom('retro_data', player)
      this.#recount(old, row)
    }
    this.#blocks.finish(changes.filter(({ old }) => !old).length)
  }

  delete(row: Row): void {
    for (const table of ['retro_rows', 'retro_data']) this.#deleteFrom(table, row.player)
    this.#recount(row, undefined)
    this.#blocks.finish(-1)
  }

  rename(player: string, name: string): void {
    const update = 'UPDATE retro_rows SET name = ? WHERE period = ? AND player = ? AND name != ?'
    this.#sql.run(update, name, this.#period, player, name)
  }

  get #blocks(): Blocks {
    this.#opened ??= this.#openBlocks()
    return this.#opened
  }

  #at({ key, sequence }: Spot): (number | string)[] {
    return [this.#period, key, sequence]
  }

  #deleteFrom(table: string, player: string): void {
    this.#sql.run(`DELETE FROM ${table} WHERE period = ? AND player = ?`, this.#period, player)
  }

  #rowsFrom(start: Spot, offset: number, limit: number): StoredRow[] {
    const query = `${ROWS} AND (key, sequence) >= (?, ?) ORDER BY key, sequence LIMIT ? OFFSET ?`
    return this.#sql.all(query, ...this.#at(start), limit, offset)
  }

  /** Both sizes are put right before either block is split, as a split counts the rows themselves. */
  #recount(gone: Row | undefined, come: Row | undefined): void {
    this.#lastCount = undefined
    const resized = [gone && this.#resize(spotOf(gone), -1), come && this.#resize(spotOf(come), 1)]
    for (const block of resized) if (block && !this.#fits(block)) this.#refit(this.#blocks.holding(block))
  }

  #resize(spot: Spot, change: number): Block {
    const { key, sequence, size } = this.#blocks.holding(spot)
    const block = { key, sequence, size: size + change }
    this.#blocks.save(block, block.size)
    return block
  }

  #fits({ sequence, size }: Block): boolean {
    const most = this.#blocks.maxSize()
    return size <= most && (size >= most * LEAST_FILL || sequence === START.sequence)
  }

  /** Splits a block that has grown too large, and joins one that has shrunk to the one before. */
  #refit(block: Block): void {
    if (this.#fits(block)) return
    if (block.size > this.#blocks.maxSize()) {
      const half = block.size >> 1
      this.#blocks.save(block, half)
      this.#blocks.save(this.#rowsFrom(block, half, 1)[0], block.size - half)
    } else {
      this.#blocks.delete(block)
      this.#refit(this.#resize(block, block.size))
    }
  }
}
