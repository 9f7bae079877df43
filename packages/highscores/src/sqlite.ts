import { localStore } from './leaderboard/stores/local/local-store.js'
import { checkDatabase } from './leaderboard/stores/sqlite/check-database.js'
import type { SqliteDatabase } from './leaderboard/stores/sqlite/sql.js'
import { Transactions } from './leaderboard/stores/sqlite/transactions.js'
import type { RankStore } from './leaderboard/stores/store.js'

export { restoreSqliteRanks } from './leaderboard/stores/sqlite/restore.js'
export type { SqliteDatabase, SqliteStatement } from './leaderboard/stores/sqlite/sql.js'

/**
 * A store for leaderboards in the `retro_…` tables of a `node:sqlite`, `better-sqlite3` or `libsql` database,
 * which stays the caller's to close. Its first call turns on WAL mode with full sync. Processes may share a file.
 */
export function sqliteRanks(database: SqliteDatabase): RankStore {
  const transactions = new Transactions(checkDatabase(database))
  return localStore((mode, work, timeout) => transactions.add(mode === 'write', timeout, work))
}
