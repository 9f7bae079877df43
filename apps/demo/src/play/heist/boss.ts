import {
  BOSS_ARRIVING_TICKS,
  BOSS_DYING_TICKS,
  type Boss,
  bossFan,
  type Floor,
  type Point,
  SUBPIXELS,
} from '@retro/rules'
import { easeInCubic, easeOutBack } from '@retro/timer'
import { BOSS_ART } from '../../art/boss.js'
import { scatter } from '../../art/brush.js'
import { INK } from '../../art/colours.js'
import { GLOWS, SHADOWS } from '../../art/light.js'
import { DANGER, RAMP } from '../../art/palette.js'
import { drawDust, drawFireball, drawRing, drawSparks } from '../../render/bursts.js'
import type { DrawContext } from '../../render/draw-context.js'
import { arrival, sway, through, toPixels } from '../../render/motion.js'
import type { ReadOnly } from '../../render/read-only.js'
import { BRUISED } from './robots.js'
import { drawCharge, drawGathering, drawRush, drawSightLines, threatOf } from './telegraphs.js'

/** It falls for this long, and spends the rest of its arrival roaring. */
export const BOSS_LANDS_AT = Math.round(BOSS_ARRIVING_TICKS * 0.4)
const DROP = 190
const CANNON_REACH = 41
const BURST_EVERY = 7

/** Its shots start at its centre, and would hide its face. They show from here, before any could reach a player. */
const HIDES_SHOTS = 18 * SUBPIXELS

export function isInside(boss: Readonly<Point>, shot: Readonly<Point>): boolean {
  return Math.abs(shot.x - boss.x) < HIDES_SHOTS && Math.abs(shot.y - boss.y) < HIDES_SHOTS
}

export function drawBossTelegraph(context: DrawContext, floor: ReadOnly<Floor>, boss: ReadOnly<Boss>): void {
  const threat = threatOf(boss)
  if (boss.attack === 'charge') drawRush(context, floor, threat, 220, 48)
  else if (boss.attack === 'fan') drawSightLines(context, floor, threat, bossFan(boss.phase), 34, 110)
  else drawGathering(context, threat)
}

/** Small explosions all over it, one after another. */
function drawThroes(context: DrawContext, x: number, y: number, age: number): void {
  const latest = Math.floor(age / BURST_EVERY)
  for (let burst = Math.max(0, latest - 4); burst <= latest; burst++) {
    const spot = {
      x: x + Math.round((scatter(burst, 1) - 0.5) * 60),
      y: y + Math.round((scatter(burst, 2) - 0.4) * 50),
      age: age - burst * BURST_EVERY,
    }
    drawFireball(context, spot, burst % 3 === 0 ? 'medium' : 'small')
    drawSparks(context, spot, 6, 30, RAMP.fire[4])
  }
}

export function drawBoss(context: DrawContext, boss: ReadOnly<Boss>, tick: number): void {
  const { paint, reducedFlashing } = context
  const { pose, phase, windUp } = boss
  const [groundX, groundY] = toPixels(boss)
  const age = tick - boss.posedAt
  const art = BOSS_ART.phases[phase - 1]
  const landed = pose === 'arriving' ? arrival(context, age, BOSS_LANDS_AT, easeInCubic) : 1
  const isInThroes = pose === 'dying' || pose === 'changing'
  const isRoaring = pose === 'arriving' ? age > BOSS_LANDS_AT + 16 : pose !== 'hover'
  const isHurt = tick - boss.hurtAt < 2
  const x = groundX + Math.round(sway(context, tick, 4) * (isInThroes ? 2 : windUp))
  const y = groundY - 8 - (1 - landed) * DROP + sway(context, tick, 80) * 2

  paint.picture(GLOWS.large, groundX, groundY + 10, { colour: RAMP.fire[2], alpha: 0.3 * landed })
  paint.picture(SHADOWS.boss, groundX, groundY + 25, { alpha: 0.3 + landed })
  const spread = pose === 'arriving' ? arrival(context, age - BOSS_LANDS_AT - 10, 24, easeOutBack) : 1
  for (const side of [-1, 1]) {
    const [cannonX, cannonY] = [
      x + side * CANNON_REACH * spread,
      y + 12 + sway(context, tick + side * 15, 60) * 3 - windUp * 6,
    ]
    paint.picture(BOSS_ART.cannon, cannonX, cannonY, { flip: side > 0 })
    if (windUp > 0) drawCharge(context, cannonX, cannonY + 12, windUp)
  }
  const body = isHurt && !reducedFlashing ? art.hurt : isRoaring ? art.windUp : art.idle
  paint.picture(body, x, y, { colour: isHurt && reducedFlashing ? BRUISED : undefined })
  if (windUp > 0) paint.picture(GLOWS.medium, x, y + 19, { colour: DANGER, alpha: windUp * 0.6 })
  if (phase > 1) drawSparks(context, { x: x + 20, y: y + 15, age: tick % 40 }, 5, 15, RAMP.fire[4])
  if (phase > 2) drawDust(context, { x: x - 18, y: y - 10, age: tick % 24 }, 2, 6)
  if (isInThroes) drawThroes(context, groundX, groundY - 8, age)
  if (pose === 'dying')
    paint.picture(GLOWS.large, x, y, {
      colour: INK.white,
      alpha: easeInCubic(through(age, BOSS_DYING_TICKS)) * (reducedFlashing ? 0.3 : 1),
    })
  if (pose !== 'arriving' || age < BOSS_LANDS_AT) return
  const landing = { x: groundX, y: groundY + 22, age: age - BOSS_LANDS_AT }
  drawRing(context, landing, RAMP.fire[4], 'large')
  drawDust(context, landing, 16, 64)
}
