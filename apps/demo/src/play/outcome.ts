import { type AnyRun, canPlay, dayOfSeed, Recorder, type Recording } from '@retro/rules'
import type { Route } from '../routes.js'
import type { ScoreTable } from '../scores/score-table.js'
import type { Services } from '../shell/screen.js'
import type { Ending } from './mode.js'
import { modeOf } from './modes.js'
import type { SavedRun } from './saved-runs.js'

/** How a game ended. */
export interface Outcome extends Ending {
  id: string
  table: ScoreTable
  /** One for each player. */
  scores: number[]
  /** Another game of the same kind. */
  again: Route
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

/** Puts the scores in the table under nobody's name: whoever played last may not be who is playing now. */
export async function enterScores(outcome: Outcome): Promise<void> {
  const { table, scores, waves, recording } = outcome
  // The better score goes first, or the other could take a place, lose it, and never be named.
  for (const [player, score] of [...scores.entries()].sort(([, a], [, b]) => b - a)) {
    const name = `PLAYER ${player + 1}`
    await table.enter({ id: rowId(outcome, player), name, score, wave: waves[player], recording })
  }
}

/** Without the run, both players are given the wave that the recording reached. */
export async function enterRun(
  services: Services,
  { id, recording }: SavedRun,
  run?: AnyRun,
): Promise<Outcome> {
  const { modeTables, savedRuns, daily } = services
  const { scores, wave } = recording
  const mode = modeOf(recording)
  const table = modeTables[mode.name]
  const outcome: Outcome = {
    ...(run ? mode.ending(run) : { waves: scores.map(() => wave) }),
    id,
    table,
    scores,
    again:
      dayOfSeed(recording.seed) && scores.length === 1
        ? { to: 'daily' }
        : { to: 'play', mode: mode.name, players: scores.length },
    recording,
  }
  await Promise.all([savedRuns.markEnded({ id, recording }), enterScores(outcome), daily.enter(recording)])
  if (table.canSave) await savedRuns.markEntered(id)
  return outcome
}

/** Enters the runs that an earlier visit could not save, or that can no longer be continued. */
export function enterOwedRuns(services: Services): Promise<void> {
  return services.savedRuns.settleOwed((saved) => {
    // Only playing it again tells which of two players went out first.
    const { recording } = saved
    const run = recording.scores.length > 1 && canPlay(recording) ? Recorder.resume(recording).run : undefined
    return enterRun(services, saved, run)
  })
}

/** After a game: to the name of each player who ranked, starting with `from`, and then to the table. */
export function routeAfter(outcome: Outcome, from = 0): Route {
  const player = outcome.scores.findIndex((_, index) => index >= from && rankOf(outcome, index) !== null)
  return player < 0 ? { to: 'game-over', outcome } : { to: 'name', outcome, player }
}
