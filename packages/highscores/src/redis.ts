import { checkNonEmpty } from '@retro/core'
import type { ScoreStorage } from './common/types.js'
import {
  commandsOf,
  type IoRedisClient,
  isVolatile,
  type NodeRedisClient,
  type RedisOptions,
} from './stores/redis-client.js'
import { REQUIRE_DURABLE } from './stores/redis-durability.js'

export { redisKeyPrefix } from './leaderboard/stores/redis/keys.js'
export { redisRanks } from './leaderboard/stores/redis/redis-ranks.js'
export type { IoRedisClient, NodeRedisClient, RedisOptions }

const DURABLE_WRITE = `${REQUIRE_DURABLE} return redis.call(ARGV[1], KEYS[1], unpack(ARGV, 2))`

/** A client's settings can make a hash an object, a Map or a flat list, and its text Buffers. */
function pairsOf(hash: unknown): [string, string][] {
  if (Array.isArray(hash)) {
    return Array.from({ length: hash.length / 2 }, (_, at) => [`${hash[2 * at]}`, `${hash[2 * at + 1]}`])
  }
  const pairs = hash instanceof Map ? [...hash] : Object.entries(hash as object)
  return pairs.map(([key, record]) => [`${key}`, `${record}`])
}

/**
 * A store that many servers can share: the hash `retro-highscores:NAME`. `client` is a connected `redis` or `ioredis`
 * client, single or cluster, and stays the caller's to close. Call the table's `refresh` to see what other servers
 * wrote. Writes fail unless the server has `appendonly yes` or a replica, and cannot evict the hash. Reading is never
 * refused. The client may use RESP2 or RESP3, and any type mapping.
 */
export function redis(
  client: NodeRedisClient | IoRedisClient,
  name: string,
  options: RedisOptions = {},
): ScoreStorage {
  const commands = commandsOf(client)
  const hash = `retro-highscores:${checkNonEmpty('name', name)}`
  const volatile = isVolatile(options)
  const writeDurably = (...command: string[]): Promise<unknown> =>
    commands.eval(DURABLE_WRITE, { keys: [hash], arguments: command })

  return {
    list: async () => pairsOf(await commands.hGetAll(hash)),
    put: (key, record) => (volatile ? commands.hSet(hash, key, record) : writeDurably('HSET', key, record)),
    remove: (key) => (volatile ? commands.hDel(hash, key) : writeDurably('HDEL', key)),
  }
}
