import { AIM_LENGTH, type Chaser, HEIST_ROBOTS, type HeistRobot } from '@retro/rules'
import { pointing } from '../../art/brush.js'
import { WARDEN_SHADES } from '../../art/colours.js'
import { GLOWS, SHADOWS } from '../../art/light.js'
import { ALERT } from '../../art/marks.js'
import { DANGER, OUTLINE } from '../../art/palette.js'
import { HEIST_ROBOT_ART } from '../../art/robots/heist.js'
import { CHASER_ART } from '../../art/warden.js'
import { RIOT_SHIELD } from '../../art/weapons.js'
import type { DrawContext } from '../../render/draw-context.js'
import { arrival, looped, sway, through, toPixels } from '../../render/motion.js'
import type { ReadOnly } from '../../render/read-only.js'
import { drawCharge } from './telegraphs.js'

const STEP_TICKS = 7
export const HURT_TICKS = 4
const HEALTH_SHOWN_TICKS = 90
const ASLEEP = 0xd6d2e6
/** What a hit does to a sprite when it may not flash. */
export const BRUISED = 0xffa0a8

/** It is held out on the side that it faces, and dropped while the robot rests. */
function drawShield(
  { paint }: DrawContext,
  { facing: { dx, dy }, pose }: ReadOnly<HeistRobot>,
  x: number,
  y: number,
): void {
  if (pose === 'rest') paint.picture(RIOT_SHIELD.back, x, y + 11, { colour: ASLEEP })
  else if (dx !== 0) paint.picture(RIOT_SHIELD.edgeOn, x + dx * 10, y + 1 + dy * 3, { flip: dx < 0 })
  else paint.picture(dy > 0 ? RIOT_SHIELD.front : RIOT_SHIELD.back, x, y + dy * 6)
}

function drawHealth(
  { paint }: DrawContext,
  { health, maxHealth }: ReadOnly<HeistRobot>,
  x: number,
  y: number,
): void {
  const left = x - (maxHealth * 3) / 2
  paint.rect(left - 1, y - 1, maxHealth * 3 + 1, 3, OUTLINE)
  for (let pip = 0; pip < health; pip++) paint.rect(left + pip * 3, y, 2, 1, 0xffffff)
}

export function drawRobot(context: DrawContext, robot: ReadOnly<HeistRobot>, tick: number): void {
  const { paint, reducedFlashing, reducedMotion } = context
  const { kind, pose, aim, facing, velocity, windUp, id } = robot
  const art = HEIST_ROBOT_ART[kind]
  const { attack, shielded } = HEIST_ROBOTS[kind]
  const [groundX, groundY] = toPixels(robot)
  const sinceHurt = tick - robot.hurtAt
  const isHurt = sinceHurt < HURT_TICKS
  const isMoving = pose === 'walk' || (art.hovers && pose !== 'asleep')
  const lift = art.hovers && pose !== 'asleep' ? 3 + sway(context, tick + id * 11, 50) * 1.4 : 0
  const x = groundX + (windUp > 0.5 ? Math.round(sway(context, tick, 4)) : 0)
  const y = groundY - 2 - lift - (isHurt && !reducedMotion ? 1 : 0)
  const isAiming = pose === 'wind-up' || pose === 'attack'
  const [aimX, aimY] = isAiming ? [aim.x / AIM_LENGTH, aim.y / AIM_LENGTH] : [facing.dx, facing.dy]
  const colour = isHurt && reducedFlashing ? BRUISED : pose === 'asleep' ? ASLEEP : undefined
  const body =
    isHurt && !reducedFlashing
      ? art.hurt
      : isAiming
        ? art.windUp
        : art.poses[isMoving ? 1 + (Math.floor(tick / STEP_TICKS + id) % 4) : 0]
  const drawArms = (): void => {
    if (shielded) drawShield(context, robot, x, y)
    if (art.gun)
      paint.picture(
        pointing(art.gun.directions, aimX, aimY),
        x + art.gun.x * (aimX < 0 ? -1 : 1),
        y + art.gun.y,
        { colour },
      )
  }

  paint.picture(body.width < 14 ? SHADOWS.small : SHADOWS.medium, groundX, groundY + body.height / 2 - 3)
  if (pose === 'attack' && attack.type === 'lunge' && !reducedMotion) {
    for (const back of [2, 1])
      paint.picture(art.hurt, x - (velocity.x * back) / 6, y - (velocity.y * back) / 6, {
        colour: DANGER,
        alpha: 0.4 / back,
      })
  }
  if (aimY < -0.5) drawArms()
  paint.picture(body, x, y, { colour })
  if (aimY >= -0.5) drawArms()
  if (attack.type === 'shoot' && pose === 'wind-up')
    drawCharge(context, x + aimX * 13, y + 2 + aimY * 13, windUp)
  if (pose === 'waking') paint.picture(ALERT, x, y - body.height / 2 - 5)
  else if (sinceHurt < HEALTH_SHOWN_TICKS) drawHealth(context, robot, groundX, groundY - body.height / 2 - 6)
}

/** All that shows of a robot that is awake in the dark. */
export function drawEyes({ paint }: DrawContext, x: number, y: number): void {
  paint.rect(x - 4, y - 5, 2, 1, DANGER)
  paint.rect(x + 2, y - 5, 2, 1, DANGER)
}

export function drawChaser(context: DrawContext, chaser: ReadOnly<Chaser>, tick: number): void {
  const { paint } = context
  const [x, ground] = toPixels(chaser)
  const age = tick - chaser.enteredAt
  const alpha = through(age, 20)
  const y = ground - 5 + sway(context, tick, 40) * 3 - (1 - arrival(context, age, 30)) * 40
  paint.picture(GLOWS.large, x, y, { colour: DANGER, alpha: alpha * 0.4 })
  paint.picture(GLOWS.medium, x, y, { colour: WARDEN_SHADES.main, alpha: alpha * 0.5 })
  paint.picture(SHADOWS.large, x, ground + 10, { alpha })
  const pose = looped([CHASER_ART.flying, CHASER_ART.flying, CHASER_ART.landing], tick, 9)
  paint.picture(pose, x, y, { alpha, colour: tick - chaser.hurtAt < HURT_TICKS ? BRUISED : undefined })
}
