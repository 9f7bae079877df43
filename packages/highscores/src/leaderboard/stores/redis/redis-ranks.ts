import {
  commandsOf,
  type IoRedisClient,
  isVolatile,
  type NodeRedisClient,
  type RedisOptions,
} from '../../../stores/redis-client.js'
import type { BoardStore, RankStore } from '../store.js'
import { batchesOf } from './batches.js'
import { readAmong, readEntry, readPlacings, readRun } from './replies.js'

const orNull =
  <Result>(read: (reply: string) => Result) =>
  (reply: string): Result | null =>
    reply === 'none' ? null : read(reply)

/** Keys and dates go as text, since Lua would print them with only 14 digits. */
function redisBoard(call: (...request: unknown[]) => Promise<string>, sharesTies: boolean): BoardStore {
  return {
    async submit({ player, name, key, date, data = '', periods, receipt }) {
      const repeatable = receipt ? [receipt.id, `${receipt.span}`, `${receipt.heldUntil}`] : []
      const reply = await call('submit', player, name, `${key}`, `${date}`, data, periods, ...repeatable)
      return reply === 'overflow' ? reply : readPlacings(reply)
    },
    recall: (player, id) => call('recall', player, id).then(orNull(readPlacings)),
    top: async (period, offset, limit) => readRun(await call('top', period, offset, limit), sharesTies),
    around: async (period, player, distance) =>
      readRun(await call('around', period, player, distance), sharesTies),
    among: (period, players) => call('among', period, players).then(readAmong),
    get: (period, player) => call('get', period, player).then(orNull(readEntry)),
    rankOf: (period, key) => call('rankOf', period, `${key}`).then(Number),
    rename: (player, name) => call('rename', player, name),
    remove: (player) => call('remove', player),
    expire: ({ oldest, span }) => call('expire', oldest, span),
    clear: () => call('clear'),
  }
}

/**
 * A store for leaderboards that many servers can share, under the keys `retro-ranks:{NAME}…`.
 * `client` is a connected `redis` or `ioredis` client, single or cluster, and stays the caller's to close.
 * Writes fail unless the server has `appendonly yes` or a replica, and cannot evict the keys.
 */
export function redisRanks(client: NodeRedisClient | IoRedisClient, options: RedisOptions = {}): RankStore {
  const commands = commandsOf(client)
  const volatile = isVolatile(options)
  return { open: (settings) => redisBoard(batchesOf(commands, settings, volatile), settings.sharesTies) }
}
