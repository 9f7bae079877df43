import assert from 'node:assert/strict'
import { Leaderboard, type RankStore } from '@retro/highscores/leaderboard'
import { race } from '../measure.js'
import { report } from '../report.js'
import { callers, now, PERIODS, perSecond, roundsOf, type Score } from './workload.js'

export const FEW = 100_000
export const MANY = 1_000_000

export const boardOn = (store: RankStore, name: string): Leaderboard =>
  new Leaderboard({ name, store, periods: PERIODS, now, timeout: 60_000 })

type Call = (board: Leaderboard, score: Score) => Promise<number | undefined>

/** Each gives the board's total. */
const CALLS: Record<string, Call> = {
  'A submit': async (board, score) => (await board.submit(score)).all?.total,
  around: async (board, { player }) => (await board.around(player)).total,
}

/** Times each call on both boards. With a `limit`, it may take at most so many times as long on the large one. */
export async function compareSizes(
  store: string,
  small: Leaderboard,
  large: Leaderboard,
  calls: number,
  limit?: number,
): Promise<void> {
  for (const [name, call] of Object.entries(CALLS)) {
    for (const count of [64, 1]) {
      const on = (board: Leaderboard, players: number) =>
        callers(count, roundsOf(players, calls, `${name} ${count}`), (score) => call(board, score))
      const { oursMs, peerMs, ratio } = await race({
        ours: on(small, FEW),
        peer: on(large, MANY),
        check: (few, many) => assert.deepEqual([...new Set([...few, ...many])], [FEW, MANY]),
        rounds: 5,
      })
      const work = `${name} on ${store}, ${count} at a time`
      const measured = `${perSecond(calls, oursMs)} among 100,000, ${perSecond(calls, peerMs)} among a million, ${ratio.toFixed(2)} times as long`
      if (limit) report({ work, measured, target: `at most ${limit}`, met: ratio <= limit })
      else console.log(`     ${work}: ${measured}`)
    }
  }
}
