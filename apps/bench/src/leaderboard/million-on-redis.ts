import { randomUUID } from 'node:crypto'
import { redisRanks } from '@retro/highscores/redis'
import { boardOn, compareSizes, FEW, MANY } from './scaling.js'
import { bytesAdded, withRedis } from './with-redis.js'
import { fillBoard, roundsOf } from './workload.js'

const IDS = 50_000

export const run = (): Promise<void> =>
  withRedis(async (client) => {
    const [small, large] = ['small', 'large'].map((name) => boardOn(redisRanks(client), name))
    await fillBoard(small, FEW)
    const bytes = await bytesAdded(client, () => fillBoard(large, MANY))
    await compareSizes('Redis', small, large, 2000, 2)
    const idBytes = await bytesAdded(client, async () => {
      const nextRound = roundsOf(FEW, 1000, 'ids')
      for (let sent = 0; sent < IDS; sent += 1000) {
        // As long as the ids that `connect` makes.
        await Promise.all(nextRound().map((score) => small.submit({ ...score, id: randomUUID().padEnd(61) })))
      }
    })
    console.log(
      `     A player on three periods takes ${Math.round(bytes / MANY)} bytes, and a submit's id ${Math.round(idBytes / IDS)}`,
    )
  })
