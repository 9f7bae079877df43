import type { Recording } from '@retro/rules'
import type { ScoreTable } from '../scores/index.js'
import type { RivalResult } from '../shell/rivalry.js'
import type { Route } from '../shell/route.js'
import type { Ending } from './mode.js'

/** How a game ended. */
export interface Outcome extends Ending {
  id: string
  table: ScoreTable
  /** One for each player. */
  scores: number[]
  /** Another game of the same kind. */
  again: Route
  recording?: Recording
  rival?: RivalResult
}

export function rowId({ id }: Outcome, player: number): string {
  return `${id}:${player}`
}

/** The player's place in the table, from 1, or null. */
export function rankOf(outcome: Outcome, player: number): number | null {
  const id = rowId(outcome, player)
  return (
    outcome.table.rows.findIndex((row) => row.id === id && row.score === outcome.scores[player]) + 1 || null
  )
}

/** Puts the scores in the table under nobody's name: whoever played last may not be who is playing now. */
export async function enterScores(outcome: Outcome): Promise<void> {
  const { table, scores, waves, recording } = outcome
  // The better score goes first, or the other could take a place, lose it, and never be named.
  for (const [player, score] of [...scores.entries()].sort(([, a], [, b]) => b - a)) {
    const name = `PLAYER ${player + 1}`
    await table.enter({ id: rowId(outcome, player), name, score, wave: waves[player], recording })
  }
}

/** After a game: to the name of each player who ranked, starting with `from`, and then to the table. */
export function routeAfter(outcome: Outcome, from = 0): Route {
  const player = outcome.scores.findIndex((_, index) => index >= from && rankOf(outcome, index) !== null)
  return player < 0 ? { to: 'game-over', outcome } : { to: 'name', outcome, player }
}
