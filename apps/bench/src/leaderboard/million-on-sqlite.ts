import { mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { sqliteRanks } from '@retro/highscores/sqlite'
import Database from 'libsql'
import { boardOn, compareSizes, FEW, MANY } from './scaling.js'
import { fillBoard } from './workload.js'

/** Fills a board in memory, which is quicker, and opens a copy of it on disk. */
async function filled(file: string, players: number): Promise<Database.Database> {
  const draft = new Database(':memory:')
  await fillBoard(boardOn(sqliteRanks(draft), 'main'), players)
  draft.prepare('VACUUM INTO ?').run(file)
  draft.close()
  return new Database(file)
}

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'bench-sqlite-'))
  try {
    const largeFile = join(folder, 'large.db')
    const databases = [await filled(join(folder, 'small.db'), FEW), await filled(largeFile, MANY)]
    const [small, large] = databases.map((database) => boardOn(sqliteRanks(database), 'main'))
    await compareSizes('SQLite', small, large, 256)
    for (const database of databases) database.close()
    console.log(`     A player on three periods takes ${Math.round(statSync(largeFile).size / MANY)} bytes`)
  } finally {
    rmSync(folder, { recursive: true })
  }
}
