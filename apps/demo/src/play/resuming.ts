import { Playback, Recorder } from '@retro/rules'
import { TICKS_PER_PIECE, type Work } from '../menus/loading-screen.js'
import type { Host } from '../shell/host.js'
import type { Screen } from '../shell/screen.js'
import type { SavedRun, SavedRuns } from './saved-runs.js'

declare module '../shell/route.js' {
  interface Routes {
    continue: { saved: SavedRun }
    resumed: { id: string; recorder: Recorder }
  }
}

export function* resuming({ id, recording }: SavedRun): Work {
  const playback = new Playback(recording)
  const recorder = new Recorder(playback.run)
  for (let tick = 0; tick < playback.length; tick++) {
    recorder.step(playback.inputsAt(tick))
    if (tick % TICKS_PER_PIECE === 0) yield tick / playback.length
  }
  return { to: 'resumed', id, recorder }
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
