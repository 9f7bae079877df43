import { BANS, type Config } from '../../config.js'
import type { Log } from '../../log.js'
import { type Store, storeOn } from '../../store.js'
import type { Settings } from '../settings.js'
import type { Database } from './database.js'
import { openRedis } from './redis.js'
import { openSqlite } from './sqlite.js'

async function openDatabase(
  config: Config,
  { database, redisUrl, volatile }: Settings,
  log: Log,
): Promise<Database> {
  if (!redisUrl) return openSqlite(database)
  return openRedis(redisUrl, volatile, [...config.boards.map(({ name }) => name), BANS], log).catch(
    ({ message, code }) => {
      // A name with several addresses fails with a code and no message.
      throw new Error(`REDIS_URL: ${message || code}`)
    },
  )
}

/** Rejects unless the database can be reached, will keep what it is given, and has no board with other rules. */
export async function openStore(config: Config, settings: Settings, log: Log): Promise<Store & Database> {
  const store = storeOn(await openDatabase(config, settings, log), config)
  // A write that changes nothing, so that a Redis which would forget scores is found now and not by a player.
  await Promise.all([store.bans.remove('nobody'), ...store.boards.map((board) => board.top())]).catch(
    ({ message }) => {
      store.close()
      throw new Error(message.replace('{ volatile: true }', '--volatile'))
    },
  )
  return store
}
