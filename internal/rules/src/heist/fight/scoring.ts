import type { HeistSource } from '../state.js'
import type { Fight } from './fight.js'

/** What each kill of a combo multiplies its points by. */
export const COMBO = { points: [1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 5], window: 2500 }

export function award(
  { state, lives, options }: Fight,
  player: number,
  source: HeistSource,
  points: number,
): void {
  if (options.attract) return
  state.players[player].score += points
  state.earnings[player][source] += points
  state.record.points += points
  lives.reportScore(state.players.reduce((sum, { score }) => sum + score, 0))
}

/** Shares points that the team earned. */
export function awardAll(fight: Fight, source: HeistSource, points: number): void {
  const { length } = fight.state.players
  for (let player = 0; player < length; player++) award(fight, player, source, Math.ceil(points / length))
}
