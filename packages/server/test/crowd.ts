import { Leaderboard } from '@retro/highscores/leaderboard'
import { sqliteRanks } from '@retro/highscores/sqlite'
import Sqlite from 'libsql'

/** Puts so many players named RIVAL on `main`, with many ties, whose order is not that of their ids. */
export async function fillWithRivals(database, players, at = Date.now()) {
  const sqlite = new Sqlite(database)
  const store = sqliteRanks(sqlite)
  const board = new Leaderboard({ name: 'main', periods: ['all', 'week'], store, timeout: 600_000 })
  const rival = { name: 'RIVAL', id: 'run', data: 'x\u2028'.repeat(100), at }
  await Promise.all(
    Array.from({ length: players }, (_, index) =>
      board.submit({ ...rival, player: `${(index * 7919) % players}`, score: index % 50 }),
    ),
  )
  sqlite.close()
}
