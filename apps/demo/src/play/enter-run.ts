import { Recorder } from '@retro/replay'
import { type AnyRun, canPlay, dayOfSeed, rulesNamed } from '@retro/rules'
import type { Daily } from '../online/index.js'
import type { ModeTables } from '../scores/index.js'
import { modeOf } from './modes.js'
import { enterScores, type Outcome } from './outcome.js'
import type { SavedRun, SavedRuns } from './saved-runs.js'

/** Where the result of a run is kept. */
export interface RunKeepers {
  modeTables: ModeTables
  savedRuns: SavedRuns
  daily: Daily
}

/** Without the run, both players are given the wave that the recording reached. */
export async function enterRun(
  keepers: RunKeepers,
  { id, recording }: SavedRun,
  run?: AnyRun,
): Promise<Outcome> {
  const { modeTables, savedRuns, daily } = keepers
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
export function enterOwedRuns(keepers: RunKeepers): Promise<void> {
  return keepers.savedRuns.settleOwed((saved) => {
    // Only playing it again tells which of two players went out first.
    const { recording } = saved
    const isPlayed = recording.scores.length > 1 && canPlay(recording)
    const recorder = isPlayed ? Recorder.resume(rulesNamed(recording.rules), recording) : undefined
    return enterRun(keepers, saved, recorder?.game.run)
  })
}
