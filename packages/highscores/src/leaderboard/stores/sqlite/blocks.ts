// SQLite finds a rank only by counting the rows ahead, which takes 25 ms among a million.
// So the rows are counted in blocks, and a rank is a sum of blocks and a count within one.
import { byValue } from '../position.js'
import type { Sql } from './sql.js'

/** A position as the tables hold it. With a tie, `sequence` is text, which SQLite sorts after any number. */
export interface Spot {
  key: number
  sequence: number | string
}

export const bySpot = (a: Spot, b: Spot): number =>
  byValue(a.key, b.key) || byValue(typeof a.sequence, typeof b.sequence) || byValue(a.sequence, b.sequence)

/** Stands for the rows from its spot up to the next block's. */
export interface Block extends Spot {
  size: number
}

/** The first block's, which is ahead of any row, since their sequences start at 1. */
export const START: Spot = { key: -Number.MAX_VALUE, sequence: 0 }

/** The blocks of one period, within one transaction. */
export interface Blocks {
  maxSize(): number
  total(): number
  holding(spot: Spot): Block
  rowsAhead(block: Spot): number
  /** The block of the row that has `offset` rows ahead of it. */
  atOffset(offset: number): (Spot & { ahead: number }) | undefined
  save(start: Spot, size: number): void
  delete(block: Spot): void
  /** Ends a run of changes, which added this many rows. */
  finish(added: number): void
}

const MAX_SIZE = 1024

/** A row for each block, so that a change writes few bytes however large the period is. */
export function tableBlocks(sql: Sql, period: number): Blocks {
  return {
    maxSize: () => MAX_SIZE,
    total: () => sql.one<{ total: number }>('SELECT total FROM retro_periods WHERE id = ?', period).total,
    holding: ({ key, sequence }) =>
      sql.find<Block>(
        `SELECT key, sequence, size FROM retro_blocks WHERE period = ? AND (key, sequence) <= (?, ?)
         ORDER BY key DESC, sequence DESC LIMIT 1`,
        period,
        key,
        sequence,
      ) ?? { ...START, size: 0 },
    rowsAhead: ({ key, sequence }) =>
      sql.one<{ count: number }>(
        'SELECT total(size) AS count FROM retro_blocks WHERE period = ? AND (key, sequence) < (?, ?)',
        period,
        key,
        sequence,
      ).count,
    atOffset(offset) {
      // The first page, which everybody asks for, needs no search.
      if (offset === 0) return { ...START, ahead: 0 }
      return sql.find(
        `SELECT key, sequence, through - size AS ahead FROM (
           SELECT *, sum(size) OVER (ORDER BY key, sequence ROWS UNBOUNDED PRECEDING) AS through
           FROM retro_blocks WHERE period = ?
         ) WHERE through > ? LIMIT 1`,
        period,
        offset,
      )
    },
    save: ({ key, sequence }, size) =>
      sql.run('INSERT OR REPLACE INTO retro_blocks VALUES (?, ?, ?, ?)', period, key, sequence, size),
    delete: ({ key, sequence }) =>
      sql.run(
        'DELETE FROM retro_blocks WHERE period = ? AND key = ? AND sequence = ?',
        period,
        key,
        sequence,
      ),
    finish(added) {
      if (added !== 0) sql.run('UPDATE retro_periods SET total = total + ? WHERE id = ?', added, period)
    },
  }
}
