import { Playback, Recorder } from '@retro/replay'
import { type RunRecorder, rulesNamed } from '@retro/rules'
import { TICKS_PER_PIECE, type Work } from '../menus/loading-screen.js'
import type { Rankings } from '../online/index.js'
import type { Host } from '../shell/host.js'
import type { Screen } from '../shell/screen.js'
import { Contest } from './rival/contest.js'
import type { SavedRun, SavedRuns } from './saved-runs.js'

declare module '../shell/route.js' {
  interface Routes {
    continue: { saved: SavedRun }
    resumed: { id: string; recorder: RunRecorder; contest?: Contest }
  }
}

/** `Recorder.resume` in slices: it plays the recording into a new recorder, and brings any ghost level. */
export function* resuming({ id, recording, rival }: SavedRun, rankings: Rankings | undefined): Work {
  const rules = rulesNamed(recording.rules)
  const playback = new Playback({ ...rules, start: (setup) => new Recorder(rules, setup) }, recording)
  while (!playback.done) {
    playback.seek(playback.position + TICKS_PER_PIECE)
    yield playback.position / playback.length
  }
  const recorder = playback.game
  const contest = new Contest(recorder.game.run, rival, rankings)
  while (contest.race?.isGhostBehind) {
    contest.tick()
    yield 1
  }
  return { to: 'resumed', id, recorder, contest }
}

/** Takes the run for this tab and reads it afresh, as another tab may have played on or finished it. */
export async function continueRun(host: Host, savedRuns: SavedRuns, id: string, from: Screen): Promise<void> {
  if (!(await savedRuns.own(id)))
    return host.notify('That game is open in another tab. Play it there, or close that tab.')
  await savedRuns.review()
  const saved = savedRuns.unfinished.find((run) => run.id === id)
  if (saved) host.go({ to: 'continue', saved }, from)
  else host.notify('That game has been finished in another tab.')
}
