import type { ClassicRun } from '@retro/rules'
import { INK } from '../../art/colours.js'
import type { DrawContext } from '../../render/draw-context.js'
import { type EventLog, ticksSince } from '../../render/event-log.js'
import type { ReadOnly } from '../../render/read-only.js'
import { drawMessage } from '../field/hud.js'
import { drawLock, LOCK_WORDS } from '../lock/draw-lock.js'
import { latestCaption } from './captions.js'
import { drawClassicField } from './field.js'
import { drawClassicHud } from './hud.js'
import { drawTally } from './tally.js'

export function drawClassic(
  context: DrawContext,
  run: ReadOnly<ClassicRun>,
  log: ReadOnly<EventLog>,
  hint?: string,
): void {
  const { state, lock, tally } = run
  if (lock) drawLock(context, lock, ...LOCK_WORDS, ticksSince(log, 'lock-cracked', state.tick))
  else if (tally) drawTally(context, run, tally)
  else drawClassicField(context, run, log)

  const isNewWave = state.stage === 'room' && state.roomsPassed === 0 && !state.room.robotsAwake
  const news = latestCaption(log.events, state.tick)
  const banner = isNewWave ? { text: `WAVE ${state.wave}`, colour: INK.gold } : news
  const caption = hint ? (news ?? { text: hint, colour: INK.white }) : banner
  if (hint && state.over) drawMessage(context.paint, run, hint, INK.white)
  else if (caption && !lock && !tally) drawMessage(context.paint, run, caption.text, caption.colour)
  else drawClassicHud(context, run)
}
