import { mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { sqliteRanks } from '@retro/highscores/sqlite'
import Database from 'libsql'
import { boardOf, compareSizes, FEW, MANY } from './scaling.js'

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'bench-sqlite-'))
  const files = ['few.db', 'many.db'].map((name) => join(folder, name))
  const databases = files.map((file) => new Database(file))
  try {
    const small = await boardOf(sqliteRanks(databases[0]), FEW)
    const large = await boardOf(sqliteRanks(databases[1]), MANY)
    await compareSizes('SQLite', small, large, 256)
    console.log(`     A player on three periods takes ${Math.round(statSync(files[1]).size / MANY)} bytes`)
  } finally {
    for (const database of databases) database.close()
    rmSync(folder, { recursive: true })
  }
}
