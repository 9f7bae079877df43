// A stored format, described in docs/leaderboard-stores.md.
import { laterFormat } from '../store.js'
import type { Sql, SqliteDatabase } from './sql.js'

const VERSION = 1

// The database is the caller's, so the version is in a table and not in `user_version`.
const SCHEMA = `
CREATE TABLE retro_format (version INTEGER NOT NULL);
INSERT INTO retro_format VALUES (${VERSION});
CREATE TABLE retro_boards (
  id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, rules TEXT NOT NULL,
  sequence INTEGER NOT NULL DEFAULT 0, oldest_span INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE retro_periods (
  id INTEGER PRIMARY KEY, board INTEGER NOT NULL, name TEXT, total INTEGER NOT NULL DEFAULT 0,
  UNIQUE (board, name)
);
CREATE TABLE retro_rows (
  period INTEGER NOT NULL, key REAL NOT NULL, sequence INTEGER NOT NULL,
  player TEXT NOT NULL, name TEXT NOT NULL, date REAL NOT NULL,
  PRIMARY KEY (period, key, sequence), UNIQUE (period, player)
) WITHOUT ROWID;
CREATE TABLE retro_blocks (
  period INTEGER NOT NULL, key REAL NOT NULL, sequence INTEGER NOT NULL, size INTEGER NOT NULL,
  PRIMARY KEY (period, key, sequence)
) WITHOUT ROWID;
CREATE TABLE retro_data (
  period INTEGER NOT NULL, player TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (period, player)
);
CREATE TABLE retro_receipts (
  board INTEGER NOT NULL, player TEXT NOT NULL, id TEXT NOT NULL, span INTEGER NOT NULL, outcome TEXT NOT NULL,
  PRIMARY KEY (board, player, id)
) WITHOUT ROWID;
CREATE INDEX retro_receipts_by_span ON retro_receipts (board, span);
`

/** Whether the tables are there. Throws if they are of a later format. */
export function hasSchema(sql: Sql, file = 'main'): boolean {
  if (!sql.find(`SELECT 1 FROM ${file}.sqlite_master WHERE name = 'retro_format'`)) return false
  const { version } = sql.one<{ version: number }>(`SELECT version FROM ${file}.retro_format`)
  if (version !== VERSION) throw laterFormat(version)
  return true
}

export function createSchema(database: SqliteDatabase): void {
  database.exec(SCHEMA)
}
