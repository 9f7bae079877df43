import {
  commandsOf,
  type IoRedisClient,
  isVolatile,
  type NodeRedisClient,
  type RedisOptions,
} from '../../../stores/redis-client.js'
import type { BoardSettings, BoardStore, RankStore, Unranked } from '../store.js'
import { batchesOf } from './batches.js'
import { datedDetails } from './members.js'
import { redisMover } from './redis-mover.js'
import { readAmong, readEntry, readPlacings, readRun } from './replies.js'

const UNRANKED: readonly string[] = ['overflow', 'reused', 'removed'] satisfies Unranked[]

/** Keys and dates go as text, since Lua would print them with only 14 digits. */
function redisBoard(
  call: (...request: unknown[]) => Promise<string>,
  { sharesTies, kinds }: BoardSettings,
): BoardStore {
  return {
    async begin(player, id, age) {
      const reply = await call('begin', player, age, id ?? false)
      if (reply === 'removed') return reply
      return /^\d/.test(reply) ? Number(reply) : readPlacings(reply)
    },
    async submit({ player, name, key, tie, date, details, data = '', periods, known = false, receipt }) {
      const repeatable = receipt ? [receipt.id, `${receipt.span}`, `${receipt.heldUntil}`] : []
      const reply = await call(
        'submit',
        player,
        name,
        `${key}`,
        tie,
        datedDetails(date, details),
        data,
        periods,
        known,
        ...repeatable,
      )
      return UNRANKED.includes(reply) ? (reply as Unranked) : readPlacings(reply)
    },
    top: async (period, offset, limit) => readRun(await call('top', period, offset, limit), sharesTies),
    around: async (period, player, distance) =>
      readRun(await call('around', period, player, distance), sharesTies),
    among: (period, players) => call('among', period, players).then(readAmong),
    get: (period, player) =>
      call('get', period, player).then((reply) => (reply === 'none' ? null : readEntry(reply))),
    rankOf: (period, { key, tie }) => call('rankOf', period, `${key}`, tie).then(Number),
    rename: (player, name) => call('rename', player, name),
    remove: (player) => call('remove', player),
    removeRow: (period, player) => call('removeRow', period, player),
    expire: () => call('expire', kinds).then(Number),
    clear: () => call('clear'),
  }
}

/**
 * A store for leaderboards that many servers can share, under the keys `retro-ranks:{NAME}…`. `client` is a connected
 * `redis` or `ioredis` client, single or cluster, and stays the caller's to close. Writes fail unless the server has
 * `appendonly yes` or a replica, and cannot evict the keys. Each call is one round trip. No key has a time to live, so
 * on a full server a submit fails and changes nothing. A planned `CLUSTER FAILOVER` loses no score.
 */
export function redisRanks(client: NodeRedisClient | IoRedisClient, options: RedisOptions = {}): RankStore {
  const commands = commandsOf(client)
  const volatile = isVolatile(options)
  return {
    mover: redisMover(commands, volatile),
    open(settings) {
      const enqueue = batchesOf(commands, settings, volatile)
      return (today) => redisBoard((...request) => enqueue(today, request), settings)
    },
  }
}
