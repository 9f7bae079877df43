import { formatOf, migrate } from './schema.js'
import { Sql, type SqliteDatabase } from './sql.js'

const TABLES = "SELECT name FROM main.sqlite_master WHERE name GLOB 'retro_*' AND type = 'table'"

/**
 * Replaces every board in `database` with those of the backup that you have attached to it as `backup`, which an
 * earlier release may have made. It is one transaction, so it is safe beside running servers.
 */
export function restoreSqliteRanks(database: SqliteDatabase): void {
  const sql = new Sql(database)
  const names = (query: string): string[] => sql.all<{ name: string }>(query).map(({ name }) => name)
  if (formatOf(sql, 'backup') === 0) throw new Error('the file is not a backup of a leaderboard')
  database.exec('BEGIN IMMEDIATE')
  try {
    migrate(sql, database)
    for (const table of names(TABLES).filter((name) => name !== 'retro_format')) {
      database.exec(`DELETE FROM main.${table}`)
      const columns = names(`PRAGMA backup.table_info(${table})`)
      if (columns.length > 0)
        database.exec(`INSERT INTO main.${table} (${columns}) SELECT ${columns} FROM backup.${table}`)
    }
    database.exec('COMMIT')
  } catch (error) {
    sql.undo('ROLLBACK')
    throw error
  }
}
