import type { Redis } from 'ioredis'
import { LeaderboardMatrix } from 'redis-rank'
import { now, PERIODS, type Score } from './workload.js'

const NAMES = 'peer:names'

/** redis-rank doing the same work, with the names in a hash beside it. Calls that need not wait for each other do not. */
export class PeerBoard {
  readonly #client: Redis
  readonly #matrix: LeaderboardMatrix

  constructor(client: Redis) {
    this.#client = client
    this.#matrix = new LeaderboardMatrix(client, 'peer', {
      dimensions: [{ name: 'all' }, { name: 'day', cycle: 'daily' }, { name: 'week', cycle: 'weekly' }],
      features: [{ name: 'score', options: { sortPolicy: 'high-to-low', updatePolicy: 'best' } }],
      now: () => new Date(now()),
    })
  }

  enter(scores: Score[]): Promise<unknown> {
    return Promise.all([
      this.#matrix.update(scores.map(({ player, score }) => ({ id: player, values: { score } }))),
      this.#client.hset(NAMES, ...scores.flatMap(({ player, name }) => [player, name])),
    ])
  }

  async submit(score: Score): Promise<{ rank?: number; score?: number; total: number }[]> {
    await this.enter([score])
    const [entry, totals] = await Promise.all([this.#matrix.find(score.player), this.#matrix.count()])
    return PERIODS.map((period) => ({
      rank: entry?.ranks[period].score,
      score: entry?.scores[period].score,
      total: totals[period].score,
    }))
  }

  async around(
    player: string,
  ): Promise<{ entries: { name: string | null; score: number }[]; total: number }> {
    const board = this.#matrix.getLeaderboard('all', 'score')
    if (!board) throw new Error('the peer has no board')
    const [rows, total] = await Promise.all([board.around(player, 5), board.count()])
    const names = await this.#client.hmget(NAMES, ...rows.map(({ id }) => id))
    return { entries: rows.map((row, index) => ({ ...row, name: names[index] })), total }
  }
}
