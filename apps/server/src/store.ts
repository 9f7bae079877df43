import { Leaderboard } from '@retro/highscores/leaderboard'
import type { Database } from './database/database.js'
import { openSqlite } from './database/sqlite.js'
import { BOARDS } from './deadbolt/boards.js'
import type { Log } from './log.js'
import type { Settings } from './settings.js'

const BANS = 'bans'

export interface Store {
  database: Database
  boards: Leaderboard[]
  /** A board that is never served, with a row for each banned id. So bans are shared and backed up as scores are. */
  bans: Leaderboard
}

async function openDatabase({ database, redisUrl, volatile }: Settings, log: Log): Promise<Database> {
  if (!redisUrl) return openSqlite(database)
  const { openRedis } = await import('./database/redis.js')
  return openRedis(redisUrl, volatile, [...BOARDS.map(({ name }) => name), BANS], log).catch(
    ({ message, code }) => {
      // A name with several addresses fails with a code and no message.
      throw new Error(`REDIS_URL: ${message || code}`)
    },
  )
}

/** Rejects unless the database can be reached and will keep what it is given. */
export async function openStore(settings: Settings, log: Log): Promise<Store> {
  const database = await openDatabase(settings, log)
  const store = database.ranks
  const boards = BOARDS.map((options) => new Leaderboard({ ...options, store }))
  const bans = new Leaderboard({ name: BANS, store })
  // A write that changes nothing, so that a Redis which would forget scores is found now and not by a player.
  await bans.remove('nobody').catch(({ message }) => {
    database.close()
    throw new Error(message.replace('{ volatile: true }', '--volatile'))
  })
  return { database, boards, bans }
}

/** Whether the player has a row in any current period. */
export async function isRanked({ boards }: Store, player: string): Promise<boolean> {
  const pages = boards.flatMap((board) => board.periods.map((period) => board.among([player], { period })))
  return (await Promise.all(pages)).some(({ entries }) => entries.length > 0)
}
