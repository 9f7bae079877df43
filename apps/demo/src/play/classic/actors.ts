import {
  BOUNCE_TICKS,
  type ClassicRun,
  isOnField,
  RELOAD_TICKS,
  type Robot,
  type Shot,
  SUBPIXELS,
  type Warden,
} from '@retro/rules'
import { INK, PLAYER_SHADES, WARDEN_SHADES } from '../../art/colours.js'
import { GLOWS, SHADOWS } from '../../art/light.js'
import { DANGER } from '../../art/palette.js'
import { CLASSIC_ROBOT_ART } from '../../art/robots/classic.js'
import { SLIM_THIEF_ART } from '../../art/thief.js'
import { WARDEN_ART } from '../../art/warden.js'
import type { DrawContext } from '../../render/draw-context.js'
import { toPixels } from '../../render/motion.js'
import type { Painter } from '../../render/painter.js'
import type { ReadOnly } from '../../render/read-only.js'
import { drawBubble, drawThief } from '../field/thief.js'

const ROBOT_STEP_TICKS = 8
const FADE_IN_TICKS = 20
const SHIELD_FADE_MS = 700
const LANDING_TICKS = 4
const SHOT_TAIL = 3

export function drawPlayers(context: DrawContext, { state, lives }: ReadOnly<ClassicRun>): void {
  state.players.forEach(({ facing, pose, reload, ...player }, index) => {
    if (!isOnField(lives[index])) return
    const [x, y] = toPixels(player)
    const { main } = PLAYER_SHADES[index]
    context.paint.picture(GLOWS.large, x, y, { colour: main, alpha: 0.12 })
    const walkTick = pose === 'walk' ? state.tick : null
    const sinceShot = pose !== 'aim' ? null : reload > 0 ? RELOAD_TICKS - reload : Infinity
    drawThief(context, SLIM_THIEF_ART[index], { x, y, facing, walkTick, sinceShot })
    drawBubble(context, x, y, main, Math.min(1, lives[index].invulnerableRemaining / SHIELD_FADE_MS) * 0.7)
  })
}

/** `age` is the ticks since the room began. */
export function drawRobot(paint: Painter, robot: ReadOnly<Robot>, age: number): void {
  const pose = robot.walking ? 1 + (Math.floor(age / ROBOT_STEP_TICKS + robot.id / 2) % 4) : 0
  const [x, y] = toPixels(robot)
  const alpha = Math.min(1, age / FADE_IN_TICKS)
  paint.picture(SHADOWS.medium, x, y + 6, { alpha })
  paint.picture(CLASSIC_ROBOT_ART[robot.kind].poses[pose], x, y, { alpha })
}

export function drawShot(paint: Painter, shot: ReadOnly<Shot>): void {
  const [x, y] = toPixels(shot)
  const { dx, dy } = shot.heading
  const colour = shot.side === 'player' ? PLAYER_SHADES[shot.owner].main : DANGER
  paint.picture(GLOWS.small, x, y, { colour, alpha: 0.6 })
  // A faster shot leaves a longer streak.
  const length = SHOT_TAIL + Math.floor(shot.speed / SUBPIXELS)
  for (let behind = length; behind >= 0; behind--)
    paint.rect(
      x - 1 - dx * behind,
      y - 1 - dy * behind,
      2,
      2,
      behind === 0 ? INK.white : colour,
      1 - behind / (length + 2),
    )
}

export function drawWarden(paint: Painter, warden: ReadOnly<Warden>): void {
  const [x, y] = toPixels(warden.ground)
  paint.picture(GLOWS.medium, x, y, { colour: WARDEN_SHADES.main, alpha: 0.35 })
  paint.picture(SHADOWS.medium, x, y + 6)
  const isLanding = (warden.age + LANDING_TICKS / 2) % BOUNCE_TICKS <= LANDING_TICKS
  paint.picture(isLanding ? WARDEN_ART.landing : WARDEN_ART.flying, ...toPixels(warden))
}
