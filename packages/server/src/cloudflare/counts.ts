// A stored format, described in docs/stored-formats.md.
import type { CountedSql } from '../../../highscores/src/leaderboard/stores/sqlite/counted-sql.js'
import type { Count, Counter } from '../limits/counter.js'

const SWEPT_AT_ONCE = 2

/** The limits' counts, in SQL, since an object loses its memory after ten idle seconds. */
export class Counts {
  readonly #sql: CountedSql

  constructor(sql: CountedSql) {
    this.#sql = sql
    // Time is cut into windows, and the key begins with the end of one. So what has ended is found with no index to write.
    this.#sql.run(`CREATE TABLE IF NOT EXISTS server_counts_1 (
      ends INTEGER NOT NULL, key TEXT NOT NULL, count INTEGER NOT NULL, PRIMARY KEY (ends, key)) WITHOUT ROWID`)
  }

  /** Its counts end together, at each multiple of so many seconds since 1970. */
  counter(name: string, seconds: number): Counter {
    const endOfWindow = (): number => (Math.floor(Date.now() / 1000 / seconds) + 1) * seconds * 1000
    return {
      get: async (key) => this.#get(endOfWindow(), `${name} ${key}`),
      add: async (key, amount) => this.#add(endOfWindow(), `${name} ${key}`, amount),
    }
  }

  #get(ends: number, key: string): Count {
    const [found] = this.#sql.run(
      'SELECT count FROM server_counts_1 WHERE ends = ? AND key = ?',
      ends,
      key,
    ) as { count: number }[]
    return { count: found?.count ?? 0, msLeft: ends - Date.now() }
  }

  #add(ends: number, key: string, amount: number): void {
    const upsert = `INSERT INTO server_counts_1 VALUES (?, ?, ?)
      ON CONFLICT DO UPDATE SET count = count + excluded.count`
    this.#sql.run(upsert, ends, key, amount)
    const sweep = `DELETE FROM server_counts_1 WHERE (ends, key) IN (
      SELECT ends, key FROM server_counts_1 WHERE ends <= ? LIMIT ${SWEPT_AT_ONCE})`
    this.#sql.run(sweep, Date.now())
  }
}
