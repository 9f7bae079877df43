import { checkBoolean, checkNonEmpty, checkObject, fail } from '@retro/core'
import { REQUIRE_DURABLE } from './redis-durability.js'
import type { ScoreStorage } from './types.js'

/** The part of a `redis` client that the store uses. */
export interface NodeRedisClient {
  /** HGETALL: resolves to every field in the hash. */
  hGetAll(key: string): Promise<unknown>
  /** HSET: adds or replaces a field. */
  hSet(key: string, field: string, value: string): Promise<unknown>
  /** HDEL: deletes a field. */
  hDel(key: string, field: string): Promise<unknown>
  /** EVAL: runs a Lua script. */
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>
}

/** The part of an `ioredis` client that the store uses. */
export interface IoRedisClient {
  /** HGETALL: resolves to every field in the hash. */
  hgetall(key: string): Promise<unknown>
  /** HSET: adds or replaces a field. */
  hset(key: string, field: string, value: string): Promise<unknown>
  /** HDEL: deletes a field. */
  hdel(key: string, field: string): Promise<unknown>
  /** EVAL: runs a Lua script. */
  eval(script: string, keyCount: number, ...keysAndArguments: string[]): Promise<unknown>
}

/** What `redis` takes after the name. */
export interface RedisOptions {
  /** Whether to write to a server that could lose the scores in a restart or evict them. Default: false. */
  volatile?: boolean
}

const DURABLE_WRITE = `${REQUIRE_DURABLE} return redis.call(ARGV[1], KEYS[1], unpack(ARGV, 2))`

function asNodeRedis(client: IoRedisClient): NodeRedisClient {
  return {
    hGetAll: (key) => client.hgetall(key),
    hSet: (key, field, value) => client.hset(key, field, value),
    hDel: (key, field) => client.hdel(key, field),
    eval: (script, { keys, arguments: values }) => client.eval(script, keys.length, ...keys, ...values),
  }
}

/** A client's settings can make a hash an object, a Map or a flat list, and its text Buffers. */
function pairsOf(hash: unknown): [string, string][] {
  if (Array.isArray(hash)) {
    return Array.from({ length: hash.length / 2 }, (_, at) => [`${hash[2 * at]}`, `${hash[2 * at + 1]}`])
  }
  const pairs = hash instanceof Map ? [...hash] : Object.entries(hash as object)
  return pairs.map(([key, record]) => [`${key}`, `${record}`])
}

/**
 * A store that many servers can share: the hash `retro-highscores:NAME`.
 * `client` is a connected `redis` or `ioredis` client, single or cluster, and stays the caller's to close.
 * Call the table's `refresh` to see what other servers wrote.
 * Writes fail unless the server has `appendonly yes` or a replica, and cannot evict the hash.
 */
export function redis(
  client: NodeRedisClient | IoRedisClient,
  name: string,
  options: RedisOptions = {},
): ScoreStorage {
  checkObject('client', client)
  if (!('hGetAll' in client || 'hgetall' in client))
    fail('client', 'a connected redis or ioredis client', client)
  const hash = `retro-highscores:${checkNonEmpty('name', name)}`
  const { volatile = false } = checkObject('options', options)
  checkBoolean('volatile', volatile)
  const commands = 'hGetAll' in client ? client : asNodeRedis(client)
  const writeDurably = (...command: string[]): Promise<unknown> =>
    commands.eval(DURABLE_WRITE, { keys: [hash], arguments: command })

  return {
    list: async () => pairsOf(await commands.hGetAll(hash)),
    put: (key, record) => (volatile ? commands.hSet(hash, key, record) : writeDurably('HSET', key, record)),
    remove: (key) => (volatile ? commands.hDel(hash, key) : writeDurably('HDEL', key)),
  }
}
