import { FIELD } from '@retro/rules'
import { easeOutBounce } from '@retro/timer'
import { DEPOSIT_BOXES, HEAPS, PLATING } from '../art/backdrops.js'
import { scatter } from '../art/brush.js'
import { INK } from '../art/colours.js'
import { GLOWS, SHADOWS, VIGNETTE } from '../art/light.js'
import { LOOT_ART } from '../art/loot.js'
import { OUTLINE, RAMP } from '../art/palette.js'
import type { Picture } from '../art/picture.js'
import { THIEF_ART } from '../art/thief.js'
import { LIMELIGHT } from '../art/upgrades.js'
import { drawGlint } from './bursts.js'
import { MIDDLE, SCREEN } from './dimensions.js'
import type { DrawContext } from './draw-context.js'
import { arrival, looped, sway } from './motion.js'
import type { Painter } from './painter.js'

const GLINTS = 5
const GLINT_TICKS = 70
const SHOWER = { pieces: 70, ticks: 110 }
const BAR_PITCH = 24

function drawWall(paint: Painter, panel: Picture): void {
  for (let y = 0; y < FIELD.height; y += panel.height)
    for (let x = 0; x < FIELD.width; x += panel.width) paint.tile(panel, x, y)
  paint.picture(VIGNETTE, MIDDLE, FIELD.height / 2, { colour: INK.night, scale: 2 })
}

/** The outside of a vault. */
export function drawSteel({ paint }: DrawContext): void {
  drawWall(paint, PLATING)
}

/** The inside of one. */
export function drawHoard(context: DrawContext, tick: number): void {
  const { paint } = context
  drawWall(paint, DEPOSIT_BOXES)
  for (const x of [20, FIELD.width - 20])
    paint.picture(GLOWS.large, x, FIELD.height - 24, { colour: INK.gold, alpha: 0.25, scale: 2 })
  paint.tile(HEAPS, 0, FIELD.height - HEAPS.height)
  for (let glint = 0; glint < GLINTS; glint++) {
    const time = tick + (glint * GLINT_TICKS) / GLINTS
    const x = scatter(glint, Math.floor(time / GLINT_TICKS)) * FIELD.width
    drawGlint(context, { x, y: FIELD.height - 4 - Math.abs(x - MIDDLE) / 7, age: time % GLINT_TICKS })
  }
}

/** The same behind a sheet, where there is no strip under it. */
export function drawHoardBehind(context: DrawContext): void {
  context.paint.shifted(0, SCREEN.height - FIELD.height, () => drawHoard(context, context.ticks))
}

/** A thief in the limelight among the heaps, at the foot of the picture, where a sheet's scene shows it. */
export function drawTriumph(context: DrawContext, player: number, age = Infinity): void {
  const { paint, layout, ticks } = context
  const scale = layout === 'desk' ? 2 : 3
  const [standing] = THIEF_ART[player].poses[0]
  const ground = SCREEN.height - 5
  const y = ground - (standing.height * scale) / 2
  const hop = Math.max(0, sway(context, ticks, 80) - 0.7) * 12
  drawHoardBehind(context)
  paint.picture(LIMELIGHT, MIDDLE, y, { colour: RAMP.gold[2], alpha: 0.9, scale })
  paint.shifted(0, SCREEN.height - FIELD.height, () => drawShower(context, age))
  paint.picture(SHADOWS.medium, MIDDLE, ground - scale, { scale })
  paint.picture(standing, MIDDLE, y - hop, { scale })
}

/** Coins and gems pour down, once. */
export function drawShower({ paint, reducedMotion }: DrawContext, age: number): void {
  if (reducedMotion) return
  for (let piece = 0; piece < SHOWER.pieces; piece++) {
    const fallen = age - scatter(piece, 1) * SHOWER.ticks + 20
    const y = fallen * (1 + fallen / 30) - 10
    const { frames } = LOOT_ART[piece % 7 === 0 ? 'gem' : 'coin']
    if (fallen > 0 && y < FIELD.height - 14)
      paint.picture(looped(frames, age + piece, 4), scatter(piece, 2) * FIELD.width, y)
  }
}

/** Bars come down, between a red light and a blue. */
export function drawCell(context: DrawContext, age: number): void {
  const { paint } = context
  drawSteel(context)
  paint.picture(GLOWS.large, 10, 30, { colour: INK.red, alpha: 0.45, scale: 3 })
  paint.picture(GLOWS.large, FIELD.width - 10, 30, { colour: RAMP.ice[2], alpha: 0.45, scale: 3 })
  const length = Math.round(arrival(context, age, 36, easeOutBounce) * FIELD.height)
  const shading = [OUTLINE, RAMP.steel[3], RAMP.steel[4], RAMP.steel[2], RAMP.steel[1], OUTLINE]
  for (const [across, colour] of shading.entries()) {
    for (let x = 5; x < FIELD.width; x += BAR_PITCH) paint.rect(x + across, 0, 1, length, colour)
    paint.rect(0, length - 10 + across, FIELD.width, 1, colour)
  }
}
