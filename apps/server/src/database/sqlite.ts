import { mkdirSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { sqliteRanks } from '@retro/highscores/sqlite'
import Sqlite from 'libsql'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import type { Database } from './database.js'

function restore(sqlite: Sqlite.Database, file: string): void {
  const column = (sql: string): unknown[] => sqlite.prepare(sql).pluck().all()
  const tablesOf = (schema: string): string[] =>
    column(`SELECT name FROM ${schema}.sqlite_master WHERE type = 'table' ORDER BY name`).map(String)
  const formatOf = (schema: string): string => `${column(`SELECT version FROM ${schema}.retro_format`)}`

  sqlite.prepare('ATTACH ? AS backup').run(file)
  try {
    // SQLite reads the missing end of a page as zeros, which its own check can miss.
    const isCutShort = statSync(file).size % Number(column('PRAGMA backup.page_size')) !== 0
    if (isCutShort || `${column('PRAGMA backup.integrity_check')}` !== 'ok')
      throw new Error('the file is damaged')
    const tables = tablesOf('main')
    if (`${tablesOf('backup')}` !== `${tables}` || formatOf('backup') !== formatOf('main'))
      throw new Error('the file is not a backup from this version of the server')
    // Through SQL, so that it is safe beside running servers. Copying the file over theirs is not.
    const copy = tables.map(
      (name) => `DELETE FROM main.${name}; INSERT INTO main.${name} SELECT * FROM backup.${name};`,
    )
    sqlite.transaction(() => sqlite.exec(copy.join('\n'))).immediate()
  } finally {
    sqlite.exec('DETACH backup')
  }
}

export function openSqlite(path: string): Database {
  mkdirSync(dirname(path), { recursive: true })
  const sqlite = new Sqlite(path)
  sqlite.exec('PRAGMA busy_timeout = 5000')
  return {
    place: resolve(path),
    ranks: sqliteRanks(sqlite),
    limiter: (options) => new RateLimiterMemory(options),
    backUp: async (file) => void sqlite.prepare('VACUUM INTO ?').run(file),
    restore: async (file) => restore(sqlite, file),
    close: () => sqlite.close(),
  }
}
