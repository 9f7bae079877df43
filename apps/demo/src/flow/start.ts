import { ClassicRun, Recorder } from '@retro/deadbolt'
import type { Press } from '../platform/controls/press.js'
import type { App } from './app.js'
import { CodePlay } from './code-play.js'
import { Play } from './play.js'

export function startRun(app: App, players: number): void {
  const { newId, newSeed } = app.services
  app.go(new Play(app, newId(), new Recorder(new ClassicRun({ seed: newSeed(), players }))))
}

export function startCode(app: App): void {
  app.go(new CodePlay(app))
}

/** Starts a game if the press is 1, 2 or C, and says whether it did. */
export function startByShortcut(app: App, { code, action }: Press): boolean {
  // A key that a player has made a control is no longer a shortcut.
  if (action) return false
  if (code === 'Digit1' || code === 'Numpad1') startRun(app, 1)
  else if (code === 'Digit2' || code === 'Numpad2') startRun(app, 2)
  else if (code === 'KeyC') startCode(app)
  else return false
  return true
}

/** Reads the run afresh, as another tab may have played on or finished it. */
export async function continueRun(app: App): Promise<void> {
  const from = app.scene
  const { offered } = await app.services.savedRuns.review()
  if (app.scene !== from) return
  if (offered) new Play(app, offered.id, Recorder.resume(offered.recording)).interrupt()
  else app.notify('That game has been finished in another tab.')
}
