import { type AnyRun, CLASSIC_RULES } from '@retro/deadbolt'
import { INK } from '../colours.js'
import type { DrawContext } from '../draw-context.js'
import type { EventLog } from '../event-log.js'
import { latestCaption } from '../field/captions.js'
import { drawField } from '../field/field.js'
import { drawHud, drawMessage } from '../field/hud.js'
import type { ReadOnly } from '../read-only.js'
import { drawLock } from './lock.js'
import { drawTally } from './tally.js'

/** A run at whatever stage it has reached, played or replayed. A hint gives way to news of the room. */
export function drawRun(
  context: DrawContext,
  run: ReadOnly<AnyRun>,
  log: ReadOnly<EventLog>,
  hint?: string,
): void {
  if (run.rules !== CLASSIC_RULES) return
  const { state, lock, tally } = run
  if (lock) drawLock(context, lock, 'CRACK THE LOCK', 'THE WARDEN COMES EARLY')
  else if (tally) drawTally(context, run, tally)
  else drawField(context, run, log)

  const isNewWave = state.stage === 'room' && state.roomsPassed === 0 && !state.room.robotsAwake
  const news = latestCaption(log.events, state.tick)
  const banner = isNewWave ? { text: `WAVE ${state.wave}`, colour: INK.gold } : news
  const caption = hint ? (news ?? { text: hint, colour: INK.white }) : banner
  if (caption && !lock && !tally) drawMessage(context.paint, run, caption.text, caption.colour)
  else drawHud(context, run)
}
