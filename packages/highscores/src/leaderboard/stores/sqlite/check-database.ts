import { fail } from '@retro/core'
import type { SqliteDatabase } from './sql.js'

const WANTED = 'an open node:sqlite, better-sqlite3 or libsql database'

/** Others have `prepare` and `exec` too, but answer later, so that a transaction would end before its work. */
function answersLater(database: SqliteDatabase): boolean {
  try {
    const statement = database.prepare('SELECT 1')
    // Only D1's has `first`, and running it would be a request.
    if ('first' in statement) return true
    const rows: unknown = 'then' in statement ? statement : statement.all()
    Promise.resolve(rows).catch(() => {})
    return !Array.isArray(rows)
  } catch {
    // It may be locked or not yet open, which is for each call to find.
    return false
  }
}

export function checkDatabase(database: SqliteDatabase): SqliteDatabase {
  if (typeof database?.prepare !== 'function' || typeof database.exec !== 'function')
    fail('database', WANTED, database)
  if (answersLater(database))
    fail('database', `${WANTED}, not one that answers later, as D1, libsql/promise and sqlite3 do`, database)
  return database
}
