import type { Recording } from '@retro/deadbolt'
import type { SavedRun } from '../../platform/storage/saved-runs.js'
import type { ScoreTable } from '../../platform/storage/score-table.js'
import type { Stores } from '../../platform/storage/stores.js'
import type { Route } from '../router.js'

/** How a game ended. */
export interface Outcome {
  game: 'run' | 'code'
  id: string
  table: ScoreTable
  /** One for each player. */
  scores: number[]
  /** The wave or the round reached. */
  wave: number
  recording?: Recording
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

/** Puts the scores in the table under the names last used. The players can change those afterwards. */
export async function enterScores({ settings }: Stores, outcome: Outcome): Promise<void> {
  const { table, scores, wave, recording } = outcome
  for (const [player, score] of scores.entries()) {
    const name = settings.value.names[player] || `PLAYER ${player + 1}`
    await table.enter({ id: rowId(outcome, player), name, score, wave, recording })
  }
}

export async function enterRun(stores: Stores, { id, recording }: SavedRun): Promise<Outcome> {
  const { table, savedRuns } = stores
  const outcome: Outcome = {
    game: 'run',
    id,
    table,
    scores: recording.scores,
    wave: recording.wave,
    recording,
  }
  await Promise.all([savedRuns.markEnded({ id, recording }), enterScores(stores, outcome)])
  if (table.canSave) await savedRuns.markEntered(id)
  return outcome
}

/** Enters the runs that an earlier visit could not save, or that can no longer be continued. */
export async function enterOwedRuns(stores: Stores): Promise<void> {
  for (const run of (await stores.savedRuns.review()).owed) await enterRun(stores, run)
}

/** After a game: to the name of each player who ranked, starting with `from`, and then to the table. */
export function routeAfter(outcome: Outcome, from = 0): Route {
  const player = outcome.scores.findIndex((_, index) => index >= from && rankOf(outcome, index) !== null)
  return player < 0 ? { to: 'scores', outcome } : { to: 'name', outcome, player }
}
