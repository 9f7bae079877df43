import { Leaderboard } from '@retro/highscores/leaderboard'
import { redisRanks } from '@retro/highscores/redis'
import { timeHandler } from './handler.js'
import { PeerBoard } from './peer.js'
import { PLAYERS, raceAround, raceSubmits } from './races.js'
import { bytesAdded, withRedis } from './with-redis.js'
import { fill, fillBoard, now, PERIODS } from './workload.js'

export const run = (): Promise<void> =>
  withRedis(async (client) => {
    const board = new Leaderboard({ name: 'main', store: redisRanks(client), periods: PERIODS, now })
    const peer = new PeerBoard(client)
    const ours = await bytesAdded(client, () => fillBoard(board, PLAYERS))
    const peers = await bytesAdded(client, () => fill(PLAYERS, (scores) => peer.enter(scores)))
    console.log(
      `     100,000 players on three periods: ${Math.round(ours / PLAYERS)} bytes each, against ${Math.round(peers / PLAYERS)}`,
    )
    await raceSubmits(board, peer, 64, 2.5)
    await raceSubmits(board, peer, 1, 1.5)
    for (const count of [64, 1]) await raceAround(board, peer, count)
    await timeHandler(board, PLAYERS)
  })
