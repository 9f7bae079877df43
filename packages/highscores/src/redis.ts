import { check, checkStoreName } from './check.js'
import type { ScoreStorage } from './types.js'

/** The part of a `redis` client that the store uses. */
export interface NodeRedisClient {
  hGetAll(key: string): Promise<unknown>
  hSet(key: string, field: string, value: string): Promise<unknown>
  hDel(key: string, field: string): Promise<unknown>
}

/** The part of an `ioredis` client that the store uses. */
export interface IoRedisClient {
  hgetall(key: string): Promise<unknown>
  hset(key: string, field: string, value: string): Promise<unknown>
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
  check('client', client, 'object', 'a redis or ioredis client', (it) => 'hGetAll' in it || 'hgetall' in it)
  checkStoreName(name)
  const commands = 'hGetAll' in client ? client : asNodeRedis(client)
  const hash = `retro-highscores:${name}`
  return {
    list: async () => Object.entries((await commands.hGetAll(hash)) as Record<string, string>),
    put: (key, record) => commands.hSet(hash, key, record),
    remove: (key) => commands.hDel(hash, key),
  }
}
