/** The part of a prepared statement that the store uses. */
export interface SqliteStatement {
  /** Runs it for its effect. */
  run(...values: (string | number)[]): unknown
  /** Runs it, and gives its rows as objects. */
  all(...values: (string | number)[]): unknown[]
}

/** The part of a `node:sqlite`, `better-sqlite3` or `libsql` database that the store uses. */
export interface SqliteDatabase {
  /** Runs statements that take no values. */
  exec(sql: string): unknown
  /** Compiles one statement. */
  prepare(sql: string): SqliteStatement
}

type Value = string | number

const ROWS_AT_ONCE = 32

/** A database can be set to give its integers as bigints. */
function withNumbers(row: Record<string, unknown>): unknown {
  for (const column in row) if (typeof row[column] === 'bigint') row[column] = Number(row[column])
  return row
}

/** Runs statements, each of which is compiled once. */
export class Sql {
  readonly #database: SqliteDatabase
  readonly #statements = new Map<string, SqliteStatement>()

  constructor(database: SqliteDatabase) {
    this.#database = database
  }

  run(text: string, ...values: Value[]): void {
    this.#prepared(text).run(...values)
  }

  all<Result>(text: string, ...values: Value[]): Result[] {
    return (this.#prepared(text).all(...values) as Record<string, unknown>[]).map(withNumbers) as Result[]
  }

  /** For a statement that always gives a row. */
  one<Result>(text: string, ...values: Value[]): Result {
    return this.all<Result>(text, ...values)[0]
  }

  find<Result>(text: string, ...values: Value[]): Result | undefined {
    return this.one(text, ...values)
  }

  /** Runs an ordered query a few rows at a time. Its last values are `start`, and then the `keyOf` the last row read. */
  *each<Result>(
    text: string,
    values: Value[],
    start: Value[],
    keyOf: (last: Result) => Value[],
  ): Generator<Result> {
    for (let key = start; ; ) {
      const rows = this.all<Result>(`${text} LIMIT ${ROWS_AT_ONCE}`, ...values, ...key)
      yield* rows
      if (rows.length < ROWS_AT_ONCE) return
      key = keyOf(rows[ROWS_AT_ONCE - 1])
    }
  }

  /** Returns false if SQLite has already ended the transaction, as it does when the disk is full. */
  undo(statements: string): boolean {
    try {
      this.#database.exec(statements)
      return true
    } catch {
      return false
    }
  }

  #prepared(text: string): SqliteStatement {
    let statement = this.#statements.get(text)
    if (!statement) {
      statement = this.#database.prepare(text)
      this.#statements.set(text, statement)
    }
    return statement
  }
}
