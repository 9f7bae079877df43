import type { Boards } from '../local/tables.js'
import { tableBlocks } from './blocks.js'
import { isUpToDate, migrate } from './schema.js'
import { Sql, type SqliteDatabase } from './sql.js'
import { sqliteBoards } from './sqlite-boards.js'

/** Enough to share the cost of a sync, and few enough to let other work and other processes in. */
const MAX_BATCH = 64
const MAX_RETRY_DELAY = 4

export const fileBoards = (sql: Sql): Boards => sqliteBoards(sql, { blocksOf: tableBlocks, sweptAtOnce: 200 })

interface Job {
  writes: boolean
  /** By `performance.now()`. Its caller has given up by then. */
  deadline: number
  /** Does the work, and returns what tells the caller once it is committed. */
  run(boards: Boards): () => void
  reject(error: unknown): void
}

/** Each driver has its own error codes, but all pass on SQLite's words. */
const isLocked = (error: unknown): boolean => `${error}`.includes('database is locked')

/** Runs the calls made in one turn of the event loop as one transaction, so that they share a sync to disk. */
export class Transactions {
  readonly #database: SqliteDatabase
  readonly #sql: Sql
  readonly #boards: Boards
  #waiting: Job[] = []
  #isScheduled = false
  #isSetUp = false

  constructor(database: SqliteDatabase) {
    this.#database = database
    this.#sql = new Sql(database)
    this.#boards = fileBoards(this.#sql)
  }

  add<Result>(writes: boolean, timeout: number, work: (boards: Boards) => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      const run = (boards: Boards): (() => void) => {
        const result = work(boards)
        return () => resolve(result)
      }
      this.#waiting.push({ writes, deadline: performance.now() + timeout, run, reject })
      if (!this.#isScheduled) setImmediate(() => this.#runBatch())
      this.#isScheduled = true
    })
  }

  #runBatch(): void {
    this.#dropLate()
    const isDone = this.#attempt(this.#waiting.slice(0, MAX_BATCH))
    if (isDone) this.#waiting.splice(0, MAX_BATCH)
    // Another process is writing, which need not hold up reads.
    else if (this.#attempt(this.#waiting.filter(({ writes }) => !writes))) {
      this.#waiting = this.#waiting.filter(({ writes }) => writes)
    }
    this.#isScheduled = this.#waiting.length > 0
    if (!this.#isScheduled) return
    if (isDone) setImmediate(() => this.#runBatch())
    else setTimeout(() => this.#runBatch(), Math.random() * MAX_RETRY_DELAY)
  }

  /** Work that nobody waits for any more would only make an overload last longer. */
  #dropLate(): void {
    const now = performance.now()
    if (this.#waiting[0].deadline > now) return
    this.#waiting = this.#waiting.filter(({ deadline, reject }) => {
      if (deadline <= now) reject(new Error('timed out waiting for the database'))
      return deadline > now
    })
  }

  /** Settles the jobs, or returns false if the database is locked. */
  #attempt(jobs: Job[]): boolean {
    if (jobs.length === 0) return true
    try {
      this.#setUp()
      const writes = jobs.some((job) => job.writes)
      for (const tell of this.#transaction(writes, () => jobs.map((job) => this.#runAlone(job, writes))))
        tell()
    } catch (error) {
      if (isLocked(error)) return false
      for (const { reject } of jobs) reject(error)
    }
    return true
  }

  /** A job that fails leaves nothing behind, and the others stand. A batch that only reads has nothing to undo. */
  #runAlone(job: Job, needsUndo: boolean): () => void {
    if (needsUndo) this.#sql.run('SAVEPOINT job')
    try {
      const tell = job.run(this.#boards)
      if (needsUndo) this.#sql.run('RELEASE job')
      return tell
    } catch (error) {
      if (isLocked(error) || (needsUndo && !this.#sql.undo('ROLLBACK TO job; RELEASE job'))) throw error
      return () => job.reject(error)
    }
  }

  #setUp(): void {
    if (this.#isSetUp) return
    // On macOS only a full fsync reaches the disk.
    this.#withoutWaiting('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON')
    if (!isUpToDate(this.#sql)) this.#transaction(true, () => migrate(this.#sql, this.#database))
    this.#isSetUp = true
  }

  #transaction<Result>(writes: boolean, work: () => Result): Result {
    if (writes) this.#withoutWaiting('BEGIN IMMEDIATE')
    else this.#database.exec('BEGIN')
    try {
      const result = work()
      this.#database.exec('COMMIT')
      return result
    } catch (error) {
      this.#sql.undo('ROLLBACK')
      throw error
    }
  }

  /** SQLite's own waiting for a lock would stop the whole program. */
  #withoutWaiting(statements: string): void {
    const [{ timeout }] = this.#database.prepare('PRAGMA busy_timeout').all() as { timeout: number }[]
    try {
      this.#database.exec(`PRAGMA busy_timeout = 0; ${statements}`)
    } finally {
      this.#database.exec(`PRAGMA busy_timeout = ${timeout}`)
    }
  }
}
