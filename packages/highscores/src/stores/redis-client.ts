import { checkBoolean, checkObject, fail } from '@retro/core'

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
  /** EVALSHA: runs a script that the server has. Without it, `redisRanks` sends its script each time. */
  evalSha?(sha: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>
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
  /** EVALSHA: runs a script that the server has. Without it, `redisRanks` sends its script each time. */
  evalsha?(sha: string, keyCount: number, ...keysAndArguments: string[]): Promise<unknown>
}

/** What `redis` and `redisRanks` take last. */
export interface RedisOptions {
  /** Whether to write to a server that could lose the scores in a restart or evict them. Default: false. */
  volatile?: boolean
}

function asNodeRedis(client: IoRedisClient): NodeRedisClient {
  const evalsha = client.evalsha?.bind(client)
  return {
    hGetAll: (key) => client.hgetall(key),
    hSet: (key, field, value) => client.hset(key, field, value),
    hDel: (key, field) => client.hdel(key, field),
    eval: (script, { keys, arguments: values }) => client.eval(script, keys.length, ...keys, ...values),
    evalSha: evalsha && ((sha, { keys, arguments: values }) => evalsha(sha, keys.length, ...keys, ...values)),
  }
}

const WANTED = 'a connected redis or ioredis client'

/** These have the names of ioredis's methods and other arguments, so a write could store nothing and not fail. */
function lookalikeOf(client: IoRedisClient): string | undefined {
  if ('HGETALL' in client) return 'redis 3'
  const takesFields = 'createScript' in client || client.hset?.length === 2
  return takesFields ? "one like Upstash's, whose database ioredis can reach" : undefined
}

/** Checks a client of either library, and gives it the shape of `redis`. */
export function commandsOf(client: NodeRedisClient | IoRedisClient): NodeRedisClient {
  checkObject('client', client)
  if ('hGetAll' in client) return client
  const lookalike = lookalikeOf(client)
  if (lookalike) fail('client', `${WANTED}, not ${lookalike}`, client)
  return 'hgetall' in client && typeof client.eval === 'function'
    ? asNodeRedis(client)
    : fail('client', WANTED, client)
}

export function isVolatile(options: RedisOptions): boolean {
  const { volatile = false } = checkObject('options', options)
  return checkBoolean('volatile', volatile)
}
