import type { Feed } from '../../flow/feed.js'
import type { Run } from '../../sim/run.js'
import type { Seen } from '../../sim/seen.js'
import { INK } from '../colours.js'
import { currentCaption } from '../field/captions.js'
import { drawField } from '../field/field.js'
import { drawHud } from '../field/hud.js'
import type { Look } from '../look.js'
import { drawCaption } from '../widgets/panel.js'
import { drawLock } from './lock.js'
import { drawTally } from './tally.js'

/** A run at whatever stage it has reached, played or replayed. */
export function drawRun(look: Look, run: Seen<Run>, feed: Seen<Feed>): void {
  const { state, lock, count } = run
  if (lock) drawLock(look, lock, 'CRACK THE LOCK', 'THE WARDEN COMES EARLY')
  else if (count) drawTally(look, run, count)
  else drawField(look, run, feed)

  if (state.stage === 'room' && state.roomsPassed === 0 && !state.room.robotsAwake) {
    drawCaption(look.paint, `WAVE ${state.sector}`, 100, INK.gold)
  }
  drawHud(look, run, currentCaption(feed.recent, state.tick))
}
