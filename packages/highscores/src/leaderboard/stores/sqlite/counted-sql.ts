/** The part of a Durable Object's `ctx.storage.sql` that is used. */
export interface DurableSql {
  /** Runs statements, and gives a cursor that counts the rows. */
  exec(
    query: string,
    ...values: (string | number)[]
  ): { toArray(): unknown[]; rowsRead: number; rowsWritten: number }
}

/** Runs statements in a Durable Object, and adds up the rows for which Cloudflare charges. */
export class CountedSql {
  rowsRead = 0
  rowsWritten = 0
  readonly #sql: DurableSql

  constructor(sql: DurableSql) {
    this.#sql = sql
  }

  run(query: string, ...values: (string | number)[]): unknown[] {
    const cursor = this.#sql.exec(query, ...values)
    try {
      return cursor.toArray()
    } finally {
      this.rowsRead += cursor.rowsRead
      this.rowsWritten += cursor.rowsWritten
    }
  }
}
