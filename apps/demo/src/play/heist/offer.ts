import {
  FIELD,
  type HeistState,
  levelOf,
  MAX_UPGRADE_LEVEL,
  type Offer,
  UPGRADES,
  type UpgradeId,
} from '@retro/rules'
import { easeInBack } from '@retro/timer'
import { INK } from '../../art/colours.js'
import { GLOWS } from '../../art/light.js'
import { LOOT_ART } from '../../art/loot.js'
import { MARKS } from '../../art/marks.js'
import { OUTLINE, RAMP } from '../../art/palette.js'
import { RAYS, UPGRADE_ART } from '../../art/upgrades.js'
import { drawHoard, drawTriumph } from '../../render/backdrops.js'
import { drawRing, drawSparks } from '../../render/bursts.js'
import { MIDDLE, SCREEN } from '../../render/dimensions.js'
import type { DrawContext } from '../../render/draw-context.js'
import { type EventLog, ticksSince } from '../../render/event-log.js'
import { arrival, sway } from '../../render/motion.js'
import { smallWidth } from '../../render/painter.js'
import { drawHeading, drawPlate, inset } from '../../render/panel.js'
import type { ReadOnly } from '../../render/read-only.js'
import { wrap } from '../../render/wrap.js'

const CARD = { x: -39, y: 0, width: 78, height: 124 }
const [TOP, PITCH] = [46, 82]
const DEAL = { ticks: 22, apart: 6 }
const HOW = { keyboard: 'PRESS 1, 2 OR 3, OR MOVE AND FIRE', pad: 'MOVE, THEN FIRE', touch: 'TAP A CARD' }

/** Drawn about the middle of its top edge. `level` is what the players have of it now. */
function drawCard(context: DrawContext, id: UpgradeId, level: number, isLit: boolean, tick: number): void {
  const { paint } = context
  const { name, description } = UPGRADES[id]
  const isSpent = level >= MAX_UPGRADE_LEVEL
  const window = { x: -34, y: 5, width: 68, height: 56 }
  paint.fill({ ...inset(CARD, -1), height: CARD.height + 5 }, OUTLINE, 0.8)
  drawPlate(paint, CARD, isLit ? RAMP.gold[4] : RAMP.steel[3], isLit ? RAMP.gold[2] : RAMP.steel[2])
  paint.fill(inset(CARD, 3), INK.panel)
  paint.fill(window, isLit ? RAMP.gold[0] : RAMP.ice[0])
  paint.tile(RAYS, window.x, window.y, isLit ? RAMP.gold[2] : RAMP.ice[2])
  paint.picture(
    isSpent ? LOOT_ART.life.frames[0] : UPGRADE_ART[id],
    0,
    33 + (isLit ? sway(context, tick, 50) * 2 : 0),
    { scale: 3 },
  )
  paint.text(name, 0, 67, { colour: isLit ? INK.gold : INK.white, align: 'centre' })
  const lines = wrap(
    isSpent ? 'AT ITS BEST: TAKE A LIFE' : description,
    (line) => smallWidth(line) <= window.width,
  )
  for (const [index, line] of lines.entries())
    paint.small(line, 0, 81 + index * 8, { colour: RAMP.steel[4], align: 'centre' })
  for (let pip = 0; pip < MAX_UPGRADE_LEVEL; pip++) {
    const colour = pip < level ? INK.gold : pip === level ? INK.green : INK.edge
    paint.picture(pip <= level ? MARKS.pip : MARKS.emptyPip, (pip - 1) * 8, 113, { colour })
  }
}

/** Over an upright phone's buttons, which stand for the cards: the thief, and then what was taken. */
function drawChooser(context: DrawContext, taken: UpgradeId | undefined, age: number): void {
  const { paint } = context
  const at = { x: MIDDLE, y: 96, age }
  paint.shifted(0, FIELD.height - SCREEN.height, () => drawTriumph(context, 0))
  drawHeading(paint, 'THE VAULT IS OPEN', 22, INK.white)
  drawHeading(paint, 'TAKE ONE', 40, INK.gold, 3)
  if (!taken) return
  paint.picture(UPGRADE_ART[taken], at.x, at.y, { scale: 3 })
  drawRing(context, at, INK.gold, 'large')
  drawSparks(context, at, 20, 70, INK.gold)
}

/** Three cards are dealt. The one that is taken stays, and the others fall away. */
export function drawOffer(
  context: DrawContext,
  { tick, stageSince, upgrades }: ReadOnly<HeistState>,
  { choices, cursor, taken }: ReadOnly<Offer>,
  log: ReadOnly<EventLog>,
): void {
  const { paint, device } = context
  const sinceTaken = ticksSince(log, 'upgrade-taken', tick)
  const owned = taken === null ? upgrades : upgrades.slice(0, -1)
  if (context.layout === 'upright') {
    drawChooser(context, taken === null ? undefined : choices[taken], sinceTaken)
    return
  }
  drawHoard(context, tick)
  drawHeading(paint, 'TAKE ONE', 7, INK.gold, 2)
  if (taken === null) paint.small(HOW[device], MIDDLE, 29, { colour: INK.dim, align: 'centre' })

  for (const [index, id] of choices.entries()) {
    const x = MIDDLE + (index - (choices.length - 1) / 2) * PITCH
    const isLit = index === (taken ?? cursor)
    const dealt = arrival(context, tick - stageSince - index * DEAL.apart, DEAL.ticks)
    const dropped = taken === null || isLit ? 0 : arrival(context, sinceTaken, DEAL.ticks, easeInBack)
    const y = TOP + (1 - dealt + dropped) * 190 - (isLit ? 5 : 0)
    if (isLit) paint.picture(GLOWS.large, x, y + CARD.height / 2, { colour: INK.gold, alpha: 0.5, scale: 2 })
    paint.shifted(x, y, () => {
      drawCard(context, id, levelOf(owned, id), isLit, tick)
      if (device === 'keyboard') paint.small(`${index + 1}`, CARD.x + 7, 7, { colour: INK.gold })
    })
    paint.hotspot(
      { x: x - PITCH / 2, y: TOP - 8, width: PITCH, height: CARD.height + 16 },
      { code: `Digit${index + 1}` },
    )
    if (index !== taken) continue
    drawRing(context, { x, y: y + 33, age: sinceTaken }, INK.gold, 'large')
    drawSparks(context, { x, y: y + 33, age: sinceTaken }, 20, 70, INK.gold)
  }
}
