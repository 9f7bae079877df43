import type { Press } from '../platform/controls/press.js'
import { Recorder } from '../sim/replay/recorder.js'
import { RULES_VERSION } from '../sim/run.js'
import type { App } from './app.js'
import { CodePlay } from './code-play.js'
import { enterRun, showOutcome } from './outcome.js'
import { Play } from './play.js'

export function startRun(app: App, players: number): void {
  const { newId, newSeed } = app.services
  app.go(new Play(app, newId(), new Recorder({ seed: newSeed(), players })))
}

export function startCode(app: App): void {
  app.go(new CodePlay(app))
}

/** Starts a game if the press is 1, 2 or C, and says whether it did. */
export function startByShortcut(app: App, { code }: Press): boolean {
  if (code === 'Digit1' || code === 'Numpad1') startRun(app, 1)
  else if (code === 'Digit2' || code === 'Numpad2') startRun(app, 2)
  else if (code === 'KeyC') startCode(app)
  else return false
  return true
}

/** Reads the run afresh, as another tab may have played on or finished it. */
export async function continueRun(app: App): Promise<void> {
  const from = app.scene
  const saved = await app.services.savedRuns.latest()
  if (app.scene !== from) return
  if (!saved) {
    app.notify('That game has been finished in another tab.')
  } else if (saved.recording.rules === RULES_VERSION) {
    new Play(app, saved.id, Recorder.resume(saved.recording)).interrupt()
  } else {
    showOutcome(app, await enterRun(app, saved))
    app.notify('That game was begun under other rules, so it ends here. Its score counts.')
  }
}
