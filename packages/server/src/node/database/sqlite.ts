import { mkdirSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { restoreSqliteRanks, sqliteRanks, sqliteSnapshot } from '@retro/highscores/sqlite'
import Sqlite from 'libsql'
import { memoryCounter } from '../../limits/counter.js'
import type { Database } from './database.js'

function restoreCopy(sqlite: Sqlite.Database, file: string): void {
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

function connect(path: string): Sqlite.Database {
  const sqlite = new Sqlite(path)
  sqlite.exec('PRAGMA busy_timeout = 5000')
  return sqlite
}

/** The copy is one file, with no log beside it. */
export function copySqlite(from: string, to: string): void {
  const sqlite = connect(from)
  try {
    sqlite.prepare('VACUUM INTO ?').run(to)
  } finally {
    sqlite.close()
  }
}

export function openSqlite(file: string): Database {
  // To SQLite, some names mean a database that is never saved.
  const path = resolve(file)
  mkdirSync(dirname(path), { recursive: true })
  const sqlite = connect(path)
  return {
    kind: 'SQLite',
    place: path,
    ranks: sqliteRanks(sqlite),
    counter: (_, seconds) => memoryCounter(seconds),
    atOneMoment(work) {
      const own = connect(path)
      return work(sqliteSnapshot(own)).finally(() => own.close())
    },
    restoreCopy: async (file) => restoreCopy(sqlite, file),
    close: () => sqlite.close(),
  }
}
