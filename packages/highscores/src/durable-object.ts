import { fail } from '@retro/core'
import { localStore } from './leaderboard/stores/local/local-store.js'
import { CountedSql, type DurableSql } from './leaderboard/stores/sqlite/counted-sql.js'
import { PackedBlocks } from './leaderboard/stores/sqlite/packed-blocks.js'
import { migrate } from './leaderboard/stores/sqlite/schema.js'
import { Sql, type SqliteDatabase } from './leaderboard/stores/sqlite/sql.js'
import { sqliteBoards, type Tuning } from './leaderboard/stores/sqlite/sqlite-boards.js'
import type { RankStore } from './leaderboard/stores/store.js'

/** The part of a Durable Object's `ctx.storage` that the store uses. */
export interface DurableStorage {
  /** Its SQLite database. */
  sql: DurableSql
  /** Runs `work`, and undoes it if it throws. */
  transactionSync<Result>(work: () => Result): Result
}

/** A store that counts rows as Cloudflare does. A board's call has done all its SQL when it returns its promise. */
export interface DurableRanks extends RankStore {
  /** Since `durableRanks` was called. */
  readonly rowsRead: number
  /** Since `durableRanks` was called. */
  readonly rowsWritten: number
}

const TUNING: Tuning = { blocksOf: (sql, period) => new PackedBlocks(sql, period), sweptAtOnce: 4 }

/**
 * A store for leaderboards in the `retro_…` tables of a Cloudflare Durable Object, whose class must be one of
 * `new_sqlite_classes`. It needs no compatibility flag. Cloudflare holds back the object's replies until what it wrote
 * is safe.
 */
export function durableRanks(storage: DurableStorage): DurableRanks {
  if (typeof storage?.sql?.exec !== 'function')
    fail('storage', "a SQLite Durable Object's ctx.storage", storage)
  let isSetUp = false

  const counted = new CountedSql(storage.sql)
  const run = counted.run.bind(counted)
  const database: SqliteDatabase = {
    exec: run,
    prepare: (query) => ({
      run: (...values) => run(query, ...values),
      all: (...values) => run(query, ...values),
    }),
  }
  const sql = new Sql(database)
  const boards = sqliteBoards(sql, TUNING)
  return {
    ...localStore(async (_mode, work) => {
      if (!isSetUp) storage.transactionSync(() => migrate(sql, database))
      isSetUp = true
      return storage.transactionSync(() => work(boards))
    }),
    get rowsRead() {
      return counted.rowsRead
    },
    get rowsWritten() {
      return counted.rowsWritten
    },
  }
}
