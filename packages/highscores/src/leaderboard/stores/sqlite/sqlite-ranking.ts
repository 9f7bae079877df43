import type { Position, Ranking, Row } from '../local/tables.js'
import type { Sql } from './sql.js'

const MAX_BLOCK = 1024
const MIN_BLOCK = 128

/** Stands for the rows from its position up to the next block's. */
interface Block extends Position {
  size: number
}

/** Ahead of any row, since their sequences start at 1. */
const START: Position = { key: -Number.MAX_VALUE, sequence: 0 }

const ROWS = 'SELECT key, sequence, player, name, date FROM retro_rows WHERE period = ?'
const AT = 'period = ? AND key = ? AND sequence = ?'

/**
 * SQLite finds a rank only by counting the rows ahead, which takes 25 ms among a million.
 * So the rows are counted in blocks, and a rank is a sum of blocks and a count within one.
 */
export class SqliteRanking implements Ranking {
  readonly #sql: Sql
  readonly #period: number

  constructor(sql: Sql, period: number) {
    this.#sql = sql
    this.#period = period
  }

  static create(sql: Sql, period: number): SqliteRanking {
    const ranking = new SqliteRanking(sql, period)
    ranking.#saveBlock(START, 0)
    return ranking
  }

  total(): number {
    return this.#sql.one<{ total: number }>('SELECT total FROM retro_periods WHERE id = ?', this.#period)
      .total
  }

  find(player: string): Row | undefined {
    return this.#sql.find(`${ROWS} AND player = ?`, this.#period, player)
  }

  dataOf(player: string): string | undefined {
    const query = 'SELECT json FROM retro_data WHERE period = ? AND player = ?'
    return this.#sql.find<{ json: string }>(query, this.#period, player)?.json
  }

  countAhead(position: Position): number {
    const block = this.#at(this.#blockOf(position))
    return this.#sql.one<{ count: number }>(
      `SELECT (SELECT total(size) FROM retro_blocks WHERE period = ? AND (key, sequence) < (?, ?))
        + (SELECT count(*) FROM retro_rows
           WHERE period = ? AND (key, sequence) >= (?, ?) AND (key, sequence) < (?, ?)) AS count`,
      ...block,
      ...block,
      position.key,
      position.sequence,
    ).count
  }

  slice(offset: number, limit: number): Row[] {
    const block = this.#sql.find<Position & { ahead: number }>(
      `SELECT key, sequence, through - size AS ahead FROM (
         SELECT *, sum(size) OVER (ORDER BY key, sequence ROWS UNBOUNDED PRECEDING) AS through
         FROM retro_blocks WHERE period = ?
       ) WHERE through > ? LIMIT 1`,
      this.#period,
      offset,
    )
    return block ? this.#rowsFrom(block, offset - block.ahead, limit) : []
  }

  sliceNear(row: Row, back: number, limit: number): Row[] {
    const query = `${ROWS} AND (key, sequence) <= (?, ?) ORDER BY key DESC, sequence DESC LIMIT 1 OFFSET ?`
    return this.#rowsFrom(this.#sql.one(query, ...this.#at(row), back), 0, limit)
  }

  insert(row: Row, data: string | undefined): void {
    const { player, name, date } = row
    this.#sql.run('INSERT INTO retro_rows VALUES (?, ?, ?, ?, ?, ?)', ...this.#at(row), player, name, date)
    if (data !== undefined)
      this.#sql.run('INSERT INTO retro_data VALUES (?, ?, ?)', this.#period, player, data)
    this.#count(row, 1)
  }

  delete(row: Row): void {
    this.#sql.run(`DELETE FROM retro_rows WHERE ${AT}`, ...this.#at(row))
    this.#sql.run('DELETE FROM retro_data WHERE period = ? AND player = ?', this.#period, row.player)
    this.#count(row, -1)
  }

  rename(player: string, name: string): void {
    this.#sql.run(
      'UPDATE retro_rows SET name = ? WHERE period = ? AND player = ?',
      name,
      this.#period,
      player,
    )
  }

  #at({ key, sequence }: Position): number[] {
    return [this.#period, key, sequence]
  }

  #rowsFrom(start: Position, offset: number, limit: number): Row[] {
    const query = `${ROWS} AND (key, sequence) >= (?, ?) ORDER BY key, sequence LIMIT ? OFFSET ?`
    return this.#sql.all(query, ...this.#at(start), limit, offset)
  }

  #blockOf(position: Position): Block {
    return this.#sql.one(
      `SELECT key, sequence, size FROM retro_blocks WHERE period = ? AND (key, sequence) <= (?, ?)
       ORDER BY key DESC, sequence DESC LIMIT 1`,
      ...this.#at(position),
    )
  }

  #saveBlock(start: Position, size: number): void {
    this.#sql.run('INSERT OR REPLACE INTO retro_blocks VALUES (?, ?, ?, ?)', ...this.#at(start), size)
  }

  #count(row: Position, change: number): void {
    this.#sql.run('UPDATE retro_periods SET total = total + ? WHERE id = ?', change, this.#period)
    this.#resizeBlockOf(row, change)
  }

  /** Splits a block that has grown too large, and joins one that has shrunk to the one before. */
  #resizeBlockOf(position: Position, change: number): void {
    const block = this.#blockOf(position)
    const size = block.size + change
    if (size > MAX_BLOCK) {
      const half = size >> 1
      this.#saveBlock(block, half)
      this.#saveBlock(this.#rowsFrom(block, half, 1)[0], size - half)
    } else if (size < MIN_BLOCK && block.sequence !== START.sequence) {
      this.#sql.run(`DELETE FROM retro_blocks WHERE ${AT}`, ...this.#at(block))
      this.#resizeBlockOf(block, size)
    } else this.#saveBlock(block, size)
  }
}
