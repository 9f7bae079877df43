import type { ClassicRun } from '@retro/deadbolt'
import { INK } from '../colours.js'
import type { DrawContext } from '../draw-context.js'
import type { EventLog } from '../event-log.js'
import { drawLatestCaption } from '../field/captions.js'
import { drawField } from '../field/field.js'
import { drawHud } from '../field/hud.js'
import type { ReadOnly } from '../read-only.js'
import { drawCaption } from '../widgets/panel.js'
import { drawLock } from './lock.js'
import { drawTally } from './tally.js'

/** A run at whatever stage it has reached, played or replayed. */
export function drawRun(context: DrawContext, run: ReadOnly<ClassicRun>, log: ReadOnly<EventLog>): void {
  const { state, lock, tally } = run
  if (lock) drawLock(context, lock, 'CRACK THE LOCK', 'THE WARDEN COMES EARLY')
  else if (tally) drawTally(context, run, tally)
  else {
    drawField(context, run, log)
    drawLatestCaption(context, log.events, state.tick)
  }

  if (state.stage === 'room' && state.roomsPassed === 0 && !state.room.robotsAwake) {
    drawCaption(context.paint, `WAVE ${state.wave}`, 9, INK.gold)
  }
  drawHud(context, run)
}
