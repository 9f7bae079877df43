import { mkdirSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { restoreSqliteRanks, sqliteRanks } from '@retro/highscores/sqlite'
import Sqlite from 'libsql'
import { memoryCounter } from '../../limits/counter.js'
import type { Database } from './database.js'

function restore(sqlite: Sqlite.Database, file: string): void {
  const column = (sql: string): unknown[] => sqlite.prepare(sql).pluck().all()

  sqlite.prepare('ATTACH ? AS backup').run(resolve(file))
  try {
    // SQLite reads the missing end of a page as zeros, which its own check can miss.
    const isCutShort = statSync(file).size % Number(column('PRAGMA backup.page_size')) !== 0
    if (isCutShort || `${column('PRAGMA backup.integrity_check')}` !== 'ok')
      throw new Error('the file is damaged')
    // Through SQL, so that it is safe beside running servers. Copying the file over theirs is not.
    restoreSqliteRanks(sqlite)
  } finally {
    sqlite.exec('DETACH backup')
  }
}

export function openSqlite(file: string): Database {
  // To SQLite, some names mean a database that is never saved.
  const path = resolve(file)
  mkdirSync(dirname(path), { recursive: true })
  const sqlite = new Sqlite(path)
  sqlite.exec('PRAGMA busy_timeout = 5000')
  return {
    place: path,
    ranks: sqliteRanks(sqlite),
    counter: (_, seconds) => memoryCounter(seconds),
    backUp: async (file) => void sqlite.prepare('VACUUM INTO ?').run(file),
    restore: async (file) => restore(sqlite, file),
    close: () => sqlite.close(),
  }
}
