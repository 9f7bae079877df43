import { localStore } from './leaderboard/stores/local/local-store.js'
import { checkDatabase } from './leaderboard/stores/sqlite/check-database.js'
import { Sql, type SqliteDatabase } from './leaderboard/stores/sqlite/sql.js'
import { fileBoards, Transactions } from './leaderboard/stores/sqlite/transactions.js'
import type { RankStore } from './leaderboard/stores/store.js'

export { restoreSqliteRanks } from './leaderboard/stores/sqlite/restore.js'
export type { SqliteDatabase, SqliteStatement } from './leaderboard/stores/sqlite/sql.js'

/**
 * A store for leaderboards in the `retro_…` tables of a `node:sqlite`, `better-sqlite3` or `libsql` database, which
 * stays the caller's to close. Its first call turns on WAL mode with full sync. Processes may share a file. Calls made
 * together share one sync to disk. While another process writes, reads go on, and a write waits without blocking the
 * event loop.
 */
export function sqliteRanks(database: SqliteDatabase): RankStore {
  const transactions = new Transactions(checkDatabase(database))
  return localStore((mode, work, timeout) => transactions.add(mode === 'write', timeout, work))
}

/**
 * A store that only reads, and sees the file as it was at its first call: for `readBoard` beside running servers.
 * `database` must be a connection that nothing else uses. Close it afterwards, as the file's log grows until then.
 */
export function sqliteSnapshot(database: SqliteDatabase): RankStore {
  const transactions = new Transactions(checkDatabase(database))
  const boards = fileBoards(new Sql(database))
  let begun: Promise<unknown> | undefined
  return localStore(async (mode, work, timeout) => {
    if (mode === 'write') throw new Error('a snapshot can only be read')
    // The empty job brings the tables up to date.
    begun ??= transactions.add(false, timeout, () => {}).then(() => database.exec('BEGIN'))
    await begun
    return work(boards)
  })
}
