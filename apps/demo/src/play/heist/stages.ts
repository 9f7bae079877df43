import type { HeistRun } from '@retro/rules'
import type { DrawContext } from '../../render/draw-context.js'
import { type EventLog, ticksSince } from '../../render/event-log.js'
import type { ReadOnly } from '../../render/read-only.js'
import { drawLock, LOCK_WORDS } from '../lock/draw-lock.js'
import { drawLead, drawSplit } from '../rival/draw-race.js'
import type { RaceView } from '../rival/race.js'
import { drawCurtains } from './curtains.js'
import { drawHeistField } from './field.js'
import { drawHeistHud, drawPockets, drawWaitingPlayer } from './hud.js'
import { chartOf, drawMap, drawPointer, drawWardenWarning } from './map.js'
import { drawOffer } from './offer.js'
import { drawHeistTally } from './tally.js'
import { heldUpgrades } from './upgrade-terms.js'

export function drawHeist(
  context: DrawContext,
  run: ReadOnly<HeistRun>,
  log: ReadOnly<EventLog>,
  hint?: string,
  race?: ReadOnly<RaceView>,
): void {
  const { paint, hasPanels } = context
  const { state, lock, tally } = run
  if (hasPanels)
    paint.beside = {
      place: `FLOOR ${state.wave}`,
      chart: chartOf(state, race?.thief),
      held: heldUpgrades(state.upgrades),
    }
  if (lock) drawLock(context, lock, ...LOCK_WORDS, ticksSince(log, 'lock-cracked', state.tick))
  else if (tally || state.stage === 'done') drawHeistTally(context, state, tally, log)
  else if (state.offer) drawOffer(context, state, state.offer, log)
  else {
    drawHeistField(context, state, log, race)
    if (state.stage === 'floor') drawPointer(context, state)
    if (!hasPanels && !state.floor.arena) drawMap(context, state, race?.thief)
    if (!hasPanels && race) drawLead(paint, race)
    drawPockets(context, state, log)
    drawWaitingPlayer(context, state)
    if (state.stage === 'floor') drawWardenWarning(context, state)
    drawCurtains(context, state)
  }
  if (tally && !state.over && race?.isSettled) drawSplit(paint, race)
  drawHeistHud(context, state, log, hint)
}
