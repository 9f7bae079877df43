import { FIELD, type HeistState } from '@retro/rules'
import { INK } from '../../art/colours.js'
import { GLOWS } from '../../art/light.js'
import { LOOT_ART } from '../../art/loot.js'
import { MARKS } from '../../art/marks.js'
import { VAULTS } from '../../art/vault.js'
import { CHASER_ART } from '../../art/warden.js'
import { MIDDLE } from '../../render/dimensions.js'
import type { DrawContext } from '../../render/draw-context.js'
import { controlHints } from '../../render/hints.js'
import { arrival, looped, sway } from '../../render/motion.js'
import { drawPanel } from '../../render/panel.js'
import type { ReadOnly } from '../../render/read-only.js'
import { drawControls, drawSmallLines } from '../../render/small-lines.js'
import { drawVaultDoor } from '../field/vault-door.js'
import { startsHigh } from './curtains.js'

const PANEL = { x: 1, width: 254, height: 80 }
const STEP_PITCH = 82
const THUMBS = ['LEFT THUMB MOVES', 'RIGHT THUMB FIRES']
const STEPS = [
  { words: 'FOLLOW THE ARROW TO THE KEY', colour: INK.gold },
  { words: 'OUTRUN THE WARDEN', colour: INK.red },
  { words: 'CRACK THE VAULT FOR AN UPGRADE', colour: INK.gold },
]

/** The job in three pictures, and the controls, in the half of the field that the players are not in. */
export function drawBriefing(context: DrawContext, state: ReadOnly<HeistState>, age: number): void {
  const { paint, reducedMotion } = context
  const away = (1 - arrival(context, age, 14)) * PANEL.height
  const top = Math.round(startsHigh(state) ? FIELD.height - PANEL.height - 2 + away : 2 - away)
  const y = top + 20
  drawPanel(paint, { ...PANEL, y: top }, INK.dim)
  for (const [index, { words, colour }] of STEPS.entries()) {
    const x = MIDDLE + (index - 1) * STEP_PITCH
    paint.picture(GLOWS.medium, x, y, { colour, alpha: 0.35 })
    drawSmallLines(paint, words, { x, y: top + 45, width: STEP_PITCH }, INK.white)
    if (index > 0) paint.picture(MARKS.right, x - STEP_PITCH / 2, y, { colour: INK.dim })
  }
  const bob = sway(context, age, 60) * 1.5
  paint.picture(LOOT_ART.key.frames[0], MIDDLE - STEP_PITCH, y + bob, { scale: 2 })
  paint.picture(looped([CHASER_ART.flying, CHASER_ART.landing], age, 20, reducedMotion), MIDDLE, y - bob)
  drawVaultDoor(context, VAULTS.inWall, MIDDLE + STEP_PITCH, y, reducedMotion ? 0 : age / 8, 0)
  paint.rect(PANEL.x + 8, top + 56, PANEL.width - 16, 1, INK.edge)
  const hints = controlHints(context, state.players.length)
  drawControls(paint, hints.length > 0 ? hints : THUMBS, top + 68)
}
