// A stored format, described in docs/stored-formats.md.
import { laterFormat } from '../store.js'
import type { Sql, SqliteDatabase } from './sql.js'

// The database is the caller's, so the version is in a table and not in `user_version`.
const FORMAT_1 = `
CREATE TABLE retro_format (version INTEGER NOT NULL);
INSERT INTO retro_format VALUES (1);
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

const FORMAT_2 = `
UPDATE retro_format SET version = 2;
ALTER TABLE retro_boards ADD COLUMN history INTEGER;
ALTER TABLE retro_boards ADD COLUMN days TEXT NOT NULL DEFAULT '[]';
ALTER TABLE retro_boards ADD COLUMN season TEXT NOT NULL DEFAULT '';
ALTER TABLE retro_boards ADD COLUMN restored TEXT NOT NULL DEFAULT '';
ALTER TABLE retro_periods ADD COLUMN blocks TEXT;
ALTER TABLE retro_rows ADD COLUMN details TEXT;
ALTER TABLE retro_receipts ADD COLUMN key REAL;
CREATE TABLE retro_marks (
  board INTEGER NOT NULL, digest TEXT NOT NULL, span INTEGER NOT NULL, text TEXT NOT NULL, PRIMARY KEY (board, digest)
) WITHOUT ROWID;
`

/** Each only adds tables and columns to the one before, so no row is rewritten, and an old backup restores. */
const FORMATS = [FORMAT_1, FORMAT_2]

/** 0 if the tables are not there. Throws if they are of a later format. */
export function formatOf(sql: Sql, file = 'main'): number {
  if (!sql.find(`SELECT 1 FROM ${file}.sqlite_master WHERE name = 'retro_format'`)) return 0
  const { version } = sql.one<{ version: number }>(`SELECT version FROM ${file}.retro_format`)
  if (version > FORMATS.length) throw laterFormat(version)
  return version
}

export const isUpToDate = (sql: Sql): boolean => formatOf(sql) === FORMATS.length

/** Makes the tables, or brings them up to date. Call it within a transaction that writes. */
export function migrate(sql: Sql, database: SqliteDatabase): void {
  for (const format of FORMATS.slice(formatOf(sql))) database.exec(format)
}
