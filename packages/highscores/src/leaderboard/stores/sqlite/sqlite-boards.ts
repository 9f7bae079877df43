import type { BoardState, Boards, BoardTables, Ranking, Receipt } from '../local/tables.js'
import type { Blocks } from './blocks.js'
import type { Sql } from './sql.js'
import { SqliteRanking } from './sqlite-ranking.js'

/** What differs between a file and a host that charges by the row. */
export interface Tuning {
  blocksOf(sql: Sql, period: number): Blocks
  /** How many expired rows each new one deletes, so that the database does not grow and no one call takes long. */
  sweptAtOnce: number
}

interface BoardRow {
  id: number
  rules: string
  season: string
  history: number | null
  days: string
  restored: string
  sequence: number
  oldestSpan: number
}

interface ReceiptRow {
  id: string
  key: number | null
  outcome: string
}

const BOARD_COLUMNS = 'id, rules, season, history, days, restored, sequence, oldest_span AS oldestSpan'
const RECEIPT_COLUMNS = 'id, key, outcome'

const readReceipt = ({ id, key, outcome }: ReceiptRow): Receipt => ({
  id,
  key: key ?? undefined,
  outcome: JSON.parse(outcome),
})

const PLAYER_TABLES = ['retro_rows', 'retro_data']
const PERIOD_TABLES = [...PLAYER_TABLES, 'retro_blocks']
const EXPIRED_PERIODS = 'SELECT id FROM retro_periods WHERE board = ? AND name IS NULL'

function sweepReceipts(sql: Sql, board: number, oldestSpan: number, most: number): void {
  sql.run(
    `DELETE FROM retro_receipts WHERE board = ? AND (player, id) IN (
       SELECT player, id FROM retro_receipts WHERE board = ? AND span < ? LIMIT ${most})`,
    board,
    board,
    oldestSpan,
  )
}

function sweepPeriods(sql: Sql, board: number, most: number): void {
  let allowance = most
  for (const { id } of sql.all<{ id: number }>(EXPIRED_PERIODS, board)) {
    const query = 'SELECT player FROM retro_rows WHERE period = ? LIMIT ?'
    for (const { player } of sql.all<{ player: string }>(query, id, allowance)) {
      for (const table of PLAYER_TABLES)
        sql.run(`DELETE FROM ${table} WHERE period = ? AND player = ?`, id, player)
      allowance--
    }
    if (allowance === 0) return
    sql.run('DELETE FROM retro_blocks WHERE period = ?', id)
    sql.run('DELETE FROM retro_periods WHERE id = ?', id)
  }
}

function sqliteTables(sql: Sql, { blocksOf, sweptAtOnce }: Tuning, found: BoardRow): BoardTables {
  const { id: board, rules, season, history, days, restored, oldestSpan } = found
  const state: BoardState = { rules, season, history: history ?? undefined, days: JSON.parse(days), restored }
  const rankingOf = ({ id }: { id: number }): Ranking => new SqliteRanking(sql, id, () => blocksOf(sql, id))
  return {
    state,
    setState(changes) {
      const { rules, season, history = '', days, restored } = Object.assign(state, changes)
      const update =
        "UPDATE retro_boards SET rules = ?, season = ?, history = nullif(?, ''), days = ?, restored = ? WHERE id = ?"
      sql.run(update, rules, season, history, JSON.stringify(days), restored, board)
    },
    nextSequence() {
      sweepPeriods(sql, board, sweptAtOnce)
      const update = 'UPDATE retro_boards SET sequence = sequence + 1 WHERE id = ? RETURNING sequence'
      return sql.one<{ sequence: number }>(update, board).sequence
    },
    lastSequence: () => found.sequence,
    raiseSequence: (least) =>
      sql.run('UPDATE retro_boards SET sequence = max(sequence, ?) WHERE id = ?', least, board),
    rankings() {
      const query = 'SELECT id, name FROM retro_periods WHERE board = ? AND name IS NOT NULL'
      return new Map(
        sql.all<{ id: number; name: string }>(query, board).map((row) => [row.name, rankingOf(row)]),
      )
    },
    ranking: (period) =>
      sql
        .all<{ id: number }>('SELECT id FROM retro_periods WHERE board = ? AND name = ?', board, period)
        .map(rankingOf)[0],
    addRanking: (period) =>
      rankingOf(sql.one('INSERT INTO retro_periods (board, name) VALUES (?, ?) RETURNING id', board, period)),
    dropRanking: (period) =>
      sql.run('UPDATE retro_periods SET name = NULL WHERE board = ? AND name = ?', board, period),
    receipt(player, id) {
      const query = `SELECT ${RECEIPT_COLUMNS} FROM retro_receipts WHERE board = ? AND player = ? AND id = ?`
      const found = sql.find<ReceiptRow>(query, board, player, id)
      return found && readReceipt(found)
    },
    *receiptsAfter(after) {
      const query = `SELECT player, span, ${RECEIPT_COLUMNS} FROM retro_receipts
        WHERE board = ? AND (player, id) > (?, ?) ORDER BY player, id`
      type Found = ReceiptRow & { player: string; span: number }
      // No stored text has a control character, so this is just past that player.
      for (const row of sql.each<Found>(query, [board], [`${after}\u0001`, ''], ({ player, id }) => [
        player,
        id,
      ]))
        yield { player: row.player, span: row.span, ...readReceipt(row) }
    },
    addReceipt(player, span, { id, key = '', outcome }) {
      sweepReceipts(sql, board, oldestSpan, sweptAtOnce)
      const insert = "INSERT OR REPLACE INTO retro_receipts VALUES (?, ?, ?, ?, ?, nullif(?, ''))"
      sql.run(insert, board, player, id, span, JSON.stringify(outcome), key)
    },
    releaseReceipts(player, span) {
      // The + keeps SQLite from using the index of spans, which would visit every player's receipt.
      const update = 'UPDATE retro_receipts SET span = ? WHERE board = ? AND player = ? AND +span > ?'
      sql.run(update, span, board, player, span)
    },
    mark: (digest) =>
      sql.find<{ text: string }>('SELECT text FROM retro_marks WHERE board = ? AND digest = ?', board, digest)
        ?.text,
    marksAfter: (digest, limit) =>
      sql.all(
        'SELECT digest, span, text FROM retro_marks WHERE board = ? AND digest > ? ORDER BY digest LIMIT ?',
        board,
        digest,
        limit,
      ),
    setMark: (digest, span, text) =>
      sql.run('INSERT OR REPLACE INTO retro_marks VALUES (?, ?, ?, ?)', board, digest, span, text),
    dropSpansBefore(span) {
      if (span !== oldestSpan) {
        sql.run('DELETE FROM retro_marks WHERE board = ? AND span < ?', board, span)
        sql.run('UPDATE retro_boards SET oldest_span = ? WHERE id = ?', span, board)
      }
      sweepReceipts(sql, board, span, sweptAtOnce)
      sweepPeriods(sql, board, sweptAtOnce)
    },
    forget(player) {
      for (const table of PLAYER_TABLES) {
        sql.run(`DELETE FROM ${table} WHERE period IN (${EXPIRED_PERIODS}) AND player = ?`, board, player)
      }
      const deletion = `DELETE FROM retro_receipts WHERE board = ? AND player = ? RETURNING ${RECEIPT_COLUMNS}`
      return sql.all<ReceiptRow>(deletion, board, player).map(readReceipt)
    },
    drop() {
      for (const table of PERIOD_TABLES) {
        sql.run(`DELETE FROM ${table} WHERE period IN (SELECT id FROM retro_periods WHERE board = ?)`, board)
      }
      for (const table of ['retro_periods', 'retro_receipts', 'retro_marks'])
        sql.run(`DELETE FROM ${table} WHERE board = ?`, board)
      sql.run('DELETE FROM retro_boards WHERE id = ?', board)
    },
  }
}

export function sqliteBoards(sql: Sql, tuning: Tuning): Boards {
  return {
    find(name) {
      const found = sql.find<BoardRow>(`SELECT ${BOARD_COLUMNS} FROM retro_boards WHERE name = ?`, name)
      return found && sqliteTables(sql, tuning, found)
    },
    rename: (name, newName) => sql.run('UPDATE retro_boards SET name = ? WHERE name = ?', newName, name),
    add: (name) =>
      sqliteTables(
        sql,
        tuning,
        sql.one(`INSERT INTO retro_boards (name, rules) VALUES (?, '') RETURNING ${BOARD_COLUMNS}`, name),
      ),
  }
}
