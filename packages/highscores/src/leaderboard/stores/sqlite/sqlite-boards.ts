import type { BoardState, Boards, BoardTables, Receipt } from '../local/tables.js'
import type { Sql } from './sql.js'
import { SqliteRanking } from './sqlite-ranking.js'

/** Deleting a day of a million rows at once would hold the database for seconds. */
const SWEPT_AT_ONCE = 200

interface BoardRow {
  id: number
  rules: string
  history: number | null
  days: string
}

interface ReceiptRow {
  id: string
  key: number | null
  outcome: string
}

const BOARD_COLUMNS = 'id, rules, history, days'
const RECEIPT_COLUMNS = 'id, key, outcome'

const readReceipt = ({ id, key, outcome }: ReceiptRow): Receipt => ({
  id,
  key: key ?? undefined,
  outcome: JSON.parse(outcome),
})

const PLAYER_TABLES = ['retro_rows', 'retro_data']
const PERIOD_TABLES = [...PLAYER_TABLES, 'retro_blocks']
const EXPIRED_PERIODS = 'SELECT id FROM retro_periods WHERE board = ? AND name IS NULL'

/** Deletes some of what has expired. Each new row pays for many old ones, so the file does not grow. */
function sweep(sql: Sql, board: number): void {
  sql.run(
    `DELETE FROM retro_receipts WHERE board = ? AND (player, id) IN (
       SELECT player, id FROM retro_receipts
       WHERE board = ? AND span < (SELECT oldest_span FROM retro_boards WHERE id = ?) LIMIT ${SWEPT_AT_ONCE})`,
    board,
    board,
    board,
  )
  let allowance = SWEPT_AT_ONCE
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

function sqliteTables(sql: Sql, { id: board, rules, history, days }: BoardRow): BoardTables {
  const state: BoardState = { rules, history: history ?? undefined, days: JSON.parse(days) }
  return {
    state,
    setState(changes) {
      const { rules, history = '', days } = Object.assign(state, changes)
      const update = "UPDATE retro_boards SET rules = ?, history = nullif(?, ''), days = ? WHERE id = ?"
      sql.run(update, rules, history, JSON.stringify(days), board)
    },
    nextSequence() {
      sweep(sql, board)
      const update = 'UPDATE retro_boards SET sequence = sequence + 1 WHERE id = ? RETURNING sequence'
      return sql.one<{ sequence: number }>(update, board).sequence
    },
    periods: () =>
      sql
        .all<{ name: string }>('SELECT name FROM retro_periods WHERE board = ? AND name IS NOT NULL', board)
        .map(({ name }) => name),
    ranking(period) {
      const query = 'SELECT id FROM retro_periods WHERE board = ? AND name = ?'
      const found = sql.find<{ id: number }>(query, board, period)
      return found && new SqliteRanking(sql, found.id)
    },
    addRanking(period) {
      const insert = 'INSERT INTO retro_periods (board, name) VALUES (?, ?) RETURNING id'
      return SqliteRanking.create(sql, sql.one<{ id: number }>(insert, board, period).id)
    },
    dropRanking: (period) =>
      sql.run('UPDATE retro_periods SET name = NULL WHERE board = ? AND name = ?', board, period),
    receipt(player, id) {
      const query = `SELECT ${RECEIPT_COLUMNS} FROM retro_receipts WHERE board = ? AND player = ? AND id = ?`
      const found = sql.find<ReceiptRow>(query, board, player, id)
      return found && readReceipt(found)
    },
    addReceipt: (player, span, { id, key, outcome }) =>
      sql.run(
        'INSERT INTO retro_receipts VALUES (?, ?, ?, ?, ?, ?)',
        board,
        player,
        id,
        span,
        JSON.stringify(outcome),
        key,
      ),
    releaseReceipts(player, span) {
      // The + keeps SQLite from using the index of spans, which would visit every player's receipt.
      const update = 'UPDATE retro_receipts SET span = ? WHERE board = ? AND player = ? AND +span > ?'
      sql.run(update, span, board, player, span)
    },
    mark: (digest) =>
      sql.find<{ text: string }>('SELECT text FROM retro_marks WHERE board = ? AND digest = ?', board, digest)
        ?.text,
    setMark: (digest, span, text) =>
      sql.run('INSERT OR REPLACE INTO retro_marks VALUES (?, ?, ?, ?)', board, digest, span, text),
    dropSpansBefore(span) {
      sql.run('DELETE FROM retro_marks WHERE board = ? AND span < ?', board, span)
      sql.run('UPDATE retro_boards SET oldest_span = ? WHERE id = ?', span, board)
      sweep(sql, board)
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

export function sqliteBoards(sql: Sql): Boards {
  return {
    find(name) {
      const found = sql.find<BoardRow>(`SELECT ${BOARD_COLUMNS} FROM retro_boards WHERE name = ?`, name)
      return found && sqliteTables(sql, found)
    },
    add: (name) =>
      sqliteTables(
        sql,
        sql.one(`INSERT INTO retro_boards (name, rules) VALUES (?, '') RETURNING ${BOARD_COLUMNS}`, name),
      ),
  }
}
