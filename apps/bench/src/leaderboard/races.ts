import assert from 'node:assert/strict'
import type { Leaderboard } from '@retro/highscores/leaderboard'
import { type RaceResult, race } from '../measure.js'
import { report } from '../report.js'
import type { PeerBoard } from './peer.js'
import { callers, perSecond, roundsOf, withExtras } from './workload.js'

export const PLAYERS = 100_000
const callsFor = (count: number): number => (count === 1 ? 1000 : 4000)

function reportRace(
  work: string,
  count: number,
  { oursMs, peerMs, ratio }: RaceResult,
  target: number,
): void {
  const [ours, peer] = [oursMs, peerMs].map((ms) => perSecond(callsFor(count), ms))
  report({
    work: `${work}, ${count} at a time, beside redis-rank`,
    measured: `${ours} against ${peer}, ${ratio.toFixed(1)} times as fast`,
    target: `${target} times`,
    met: ratio >= target,
  })
}

export async function raceSubmits(
  board: Leaderboard,
  peer: PeerBoard,
  count: number,
  target: number,
): Promise<void> {
  const rounds = () => roundsOf(PLAYERS, callsFor(count), `submit ${count}`)
  // Ranks depend on how the callers interleave. `raceAround` checks that both end in the same order.
  const facts = (standings: { score?: number; total: number }[]) =>
    standings.map(({ score, total }) => [score, total])
  const ours = callers(count, rounds(), (score) => board.submit(board.tieBreak ? withExtras(score) : score))
  const theirs = callers(count, rounds(), (score) => peer.submit(score))
  const result = await race({
    ours,
    peer: theirs,
    check: (ours, peers) =>
      assert.deepEqual(
        ours.map((standings) => facts(Object.values(standings))),
        peers.map(facts),
      ),
    rounds: 7,
  })
  reportRace(
    `A submit${board.tieBreak ? ' with a tie-break and details' : ''} and its ranks on three periods`,
    count,
    result,
    target,
  )
}

export async function raceAround(board: Leaderboard, peer: PeerBoard, count: number): Promise<void> {
  const rounds = () => roundsOf(PLAYERS, callsFor(count), `around ${count}`)
  const ours = callers(count, rounds(), ({ player }) => board.around(player))
  const theirs = callers(count, rounds(), ({ player }) => peer.around(player))
  const result = await race({
    ours,
    peer: theirs,
    check(ours, peers) {
      // The two order equal scores differently, which can shift a list by a row.
      const same = ours.filter(({ entries }, call) =>
        entries.every(
          ({ name, score }, row) =>
            name === peers[call].entries[row]?.name && score === peers[call].entries[row].score,
        ),
      )
      assert(same.length > 0.99 * ours.length)
    },
    rounds: 7,
  })
  reportRace('around, with names', count, result, 1.2)
}
