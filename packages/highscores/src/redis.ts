import { checkNonEmpty, checkObject, fail } from './check.js'
import type { ScoreStorage } from './types.js'

/** The part of a `redis` client that the store uses. */
export interface NodeRedisClient {
  /** HGETALL: resolves to an object of every field in the hash. */
  hGetAll(key: string): Promise<unknown>
  /** HSET: adds or replaces a field. */
  hSet(key: string, field: string, value: string): Promise<unknown>
  /** HDEL: deletes a field. */
  hDel(key: string, field: string): Promise<unknown>
}

/** The part of an `ioredis` client that the store uses. */
export interface IoRedisClient {
  /** HGETALL: resolves to an object of every field in the hash. */
  hgetall(key: string): Promise<unknown>
  /** HSET: adds or replaces a field. */
  hset(key: string, field: string, value: string): Promise<unknown>
  /** HDEL: deletes a field. */
  hdel(key: string, field: string): Promise<unknown>
}

function asNodeRedis(client: IoRedisClient): NodeRedisClient {
  return {
    hGetAll: (key) => client.hgetall(key),
    hSet: (key, field, value) => client.hset(key, field, value),
    hDel: (key, field) => client.hdel(key, field),
  }
}

/**
 * A store that many servers can share: the hash `retro-highscores:NAME`.
 * `client` is a connected `redis` or `ioredis` client, and stays the caller's to close.
 * Call the table's `refresh` to see what other servers wrote.
 */
export function redis(client: NodeRedisClient | IoRedisClient, name: string): ScoreStorage {
  checkObject('client', client)
  if (!('hGetAll' in client || 'hgetall' in client))
    fail('client', 'a connected redis or ioredis client', client)
  checkNonEmpty('name', name)
  const commands = 'hGetAll' in client ? client : asNodeRedis(client)
  const hash = `retro-highscores:${name}`
  return {
    list: async () => Object.entries((await commands.hGetAll(hash)) as Record<string, string>),
    put: (key, record) => commands.hSet(hash, key, record),
    remove: (key) => commands.hDel(hash, key),
  }
}
