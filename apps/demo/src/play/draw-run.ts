import { type AnyRun, type ClassicRun, HEIST_RULES, type HeistRun } from '@retro/rules'
import { INK } from '../art/colours.js'
import type { DrawContext } from '../render/draw-context.js'
import { type EventLog, ticksSince } from '../render/event-log.js'
import type { ReadOnly } from '../render/read-only.js'
import { latestCaption } from './classic/captions.js'
import { drawClassicHud } from './classic/hud.js'
import { drawTally } from './classic/tally.js'
import { drawField } from './draw-field.js'
import { drawMessage } from './field/hud.js'
import { drawCurtains } from './heist/curtains.js'
import { drawHeistHud, drawPockets, drawWaitingPlayer } from './heist/hud.js'
import { drawMap, drawPointer, drawWardenWarning } from './heist/map.js'
import { drawOffer } from './heist/offer.js'
import { drawHeistTally } from './heist/tally.js'
import { drawLock } from './lock/draw-lock.js'

const LOCK_WORDS = ['CRACK THE LOCK', 'THE WARDEN COMES EARLY'] as const

function drawClassic(
  context: DrawContext,
  run: ReadOnly<ClassicRun>,
  log: ReadOnly<EventLog>,
  hint?: string,
): void {
  const { state, lock, tally } = run
  if (lock) drawLock(context, lock, ...LOCK_WORDS, ticksSince(log, 'lock-cracked', state.tick))
  else if (tally) drawTally(context, run, tally)
  else drawField(context, run, log)

  const isNewWave = state.stage === 'room' && state.roomsPassed === 0 && !state.room.robotsAwake
  const news = latestCaption(log.events, state.tick)
  const banner = isNewWave ? { text: `WAVE ${state.wave}`, colour: INK.gold } : news
  const caption = hint ? (news ?? { text: hint, colour: INK.white }) : banner
  if (hint && state.over) drawMessage(context.paint, run, hint, INK.white)
  else if (caption && !lock && !tally) drawMessage(context.paint, run, caption.text, caption.colour)
  else drawClassicHud(context, run)
}

function drawHeist(
  context: DrawContext,
  run: ReadOnly<HeistRun>,
  log: ReadOnly<EventLog>,
  hint?: string,
): void {
  const { state, lock, tally } = run
  if (lock) drawLock(context, lock, ...LOCK_WORDS, ticksSince(log, 'lock-cracked', state.tick))
  else if (tally || state.stage === 'done') drawHeistTally(context, state, tally, log)
  else if (state.offer) drawOffer(context, state, state.offer, log)
  else {
    drawField(context, run, log)
    if (state.stage === 'floor') drawPointer(context, state)
    if (!state.floor.arena) drawMap(context, state)
    drawPockets(context, state, log)
    drawWaitingPlayer(context, state)
    if (state.stage === 'floor') drawWardenWarning(context, state)
    drawCurtains(context, state)
  }
  drawHeistHud(context, state, log, hint)
}

/** A run at whatever stage it has reached, played or replayed. A hint gives way to news of the room. */
export function drawRun(
  context: DrawContext,
  run: ReadOnly<AnyRun>,
  log: ReadOnly<EventLog>,
  hint?: string,
): void {
  if (run.rules === HEIST_RULES) drawHeist(context, run, log, hint)
  else drawClassic(context, run, log, hint)
}
