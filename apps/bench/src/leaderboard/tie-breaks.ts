import { Leaderboard } from '@retro/highscores/leaderboard'
import { redisRanks } from '@retro/highscores/redis'
import { PeerBoard } from './peer.js'
import { PLAYERS, raceSubmits } from './races.js'
import { withRedis } from './with-redis.js'
import { fill, fillBoard, now, PERIODS, withExtras } from './workload.js'

/** The peer has neither a tie-break nor details, and does its usual work. */
export const run = (): Promise<void> =>
  withRedis(async (client) => {
    const board = new Leaderboard({
      name: 'main',
      store: redisRanks(client),
      periods: PERIODS,
      tieBreak: 'lowest',
      now,
    })
    const peer = new PeerBoard(client)
    await fillBoard(board, PLAYERS, withExtras)
    await fill(PLAYERS, (scores) => peer.enter(scores))
    await raceSubmits(board, peer, 64, 2)
  })
