import { readFile } from 'node:fs/promises'
import { deserialize } from 'node:v8'
import { redisKeyPrefix, redisRanks } from '@retro/highscores/redis'
import type { Log } from '../../log.js'
import type { Database } from './database.js'
import { redisCounter } from './redis-counter.js'

const BACKUP_FORMAT = 'deadbolt-redis-backup 1'
const RECONNECT_MS = 500

// Nothing else runs during a script, but it is not rolled back, so each value is first tried under a spare key.
const RESTORE = `for i = 2, #ARGV, 2 do redis.call('RESTORE', 'deadbolt-restoring', 1, ARGV[i], 'REPLACE') end
for _, board in ipairs(KEYS) do for _, key in ipairs(redis.call('KEYS', board .. '*')) do redis.call('UNLINK', key) end end
for i = 2, #ARGV, 2 do redis.call('RESTORE', ARGV[i - 1], 0, ARGV[i], 'REPLACE') end`

async function readBackup(file: string): Promise<Buffer[]> {
  const bytes = await readFile(file)
  try {
    const { format, dump } = deserialize(bytes)
    if (format === BACKUP_FORMAT) return dump
  } catch {}
  throw new Error('the file is not a whole backup of a board on Redis')
}

/** Rejects if Redis cannot be reached at first. After that it reconnects for as long as it takes. */
export async function openRedis(
  url: string,
  volatile: boolean,
  boards: readonly string[],
  log: Log,
): Promise<Database> {
  // It is slow to load, and most servers do without it.
  const { createClient } = await import('redis')
  let hasConnected = false
  let isUp = false
  const client = createClient({
    url,
    // While Redis is away, a request fails at once, and the game sends its score again later.
    disableOfflineQueue: true,
    socket: { reconnectStrategy: () => hasConnected && RECONNECT_MS },
  })
  client.on('ready', () => {
    if (hasConnected) log.info({}, 'Redis is back')
    isUp = true
  })
  client.on('error', (err) => {
    // Each try to reconnect is an error too.
    if (isUp) log.error({ err }, 'Redis is away')
    isUp = client.isReady
  })
  await client.connect()
  hasConnected = true

  const keys = boards.map(redisKeyPrefix)
  return {
    kind: 'Redis',
    place: `Redis at ${new URL(url).host}`,
    ranks: redisRanks(client, { volatile }),
    counter: (name, seconds) => redisCounter(client, name, seconds),
    async restoreCopy(file) {
      await client.eval(RESTORE, { keys, arguments: await readBackup(file) })
    },
    close: () => client.destroy(),
  }
}
