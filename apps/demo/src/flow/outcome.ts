import type { Recording } from '@retro/deadbolt'
import type { SavedRun } from '../platform/storage/saved-runs.js'
import type { ScoreTable } from '../platform/storage/score-table.js'
import type { App } from './app.js'
import { NameEntry } from './name-entry.js'
import { Scores } from './scores.js'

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
export async function enterScores(app: App, outcome: Outcome): Promise<void> {
  const { table, scores, wave, recording } = outcome
  for (const [player, score] of scores.entries()) {
    const name = app.settings.names[player] || `PLAYER ${player + 1}`
    await table.enter({ id: rowId(outcome, player), name, score, wave, recording })
  }
}

export async function enterRun(app: App, { id, recording }: SavedRun): Promise<Outcome> {
  const { table, savedRuns } = app.services
  const outcome: Outcome = {
    game: 'run',
    id,
    table,
    scores: recording.scores,
    wave: recording.wave,
    recording,
  }
  await Promise.all([savedRuns.markEnded({ id, recording }), enterScores(app, outcome)])
  if (table.canSave) await savedRuns.markEntered(id)
  return outcome
}

/** Enters the runs that an earlier visit could not save, or that can no longer be continued. */
export async function enterOwedRuns(app: App): Promise<void> {
  for (const run of (await app.services.savedRuns.review()).owed) await enterRun(app, run)
}

/** Asks each player who ranked for a name, starting with `from`, and then shows the table. */
export function showOutcome(app: App, outcome: Outcome, from = 0): void {
  const player = outcome.scores.findIndex((_, index) => index >= from && rankOf(outcome, index) !== null)
  app.go(player < 0 ? new Scores(app, outcome) : new NameEntry(app, outcome, player))
}
