import {
  BOUNCE_TICKS,
  type ClassicRun,
  isOnField,
  type Robot,
  type Shot,
  SUBPIXELS,
  type Warden,
} from '@retro/deadbolt'
import { SHIELD } from '../art/marks.js'
import { PLAYER_ART } from '../art/player.js'
import { ROBOT_ART, WARDEN_ART } from '../art/robots.js'
import { INK, PLAYER_SHADES } from '../colours.js'
import type { Painter } from '../painter.js'
import type { ReadOnly } from '../read-only.js'

const PLAYER_STEP_TICKS = 6
const ROBOT_STEP_TICKS = 12
const FADE_IN_TICKS = 20
const SHIELD_FADE_MS = 700
const LANDING_TICKS = 4
const SHOT_TAIL = 3

export function toPixels({ x, y }: { x: number; y: number }): [x: number, y: number] {
  return [x / SUBPIXELS, y / SUBPIXELS]
}

export function drawPlayers(paint: Painter, { state, lives }: ReadOnly<ClassicRun>): void {
  state.players.forEach((player, index) => {
    if (!isOnField(lives[index])) return
    const art = PLAYER_ART[index]
    const [x, y] = toPixels(player)
    const { dx, dy } = player.facing
    const flip = dx < 0
    const alpha = Math.min(1, lives[index].invulnerableRemaining / SHIELD_FADE_MS) * 0.7
    if (alpha > 0) paint.picture(SHIELD, x, y, { colour: PLAYER_SHADES[index].main, alpha })

    const stride = Math.floor(state.tick / PLAYER_STEP_TICKS) % art.walk.length
    paint.picture(player.pose === 'walk' ? art.walk[stride] : art[player.pose], x, y, { flip })
    if (player.pose !== 'aim') return
    const gun = (dx === 0 ? art.gunUpright : art.gunAside)[dy + 1]
    paint.picture(gun, x + (flip ? -5 : 4), y + dy * 2, { flip })
  })
}

/** `age` is the ticks since the room began. */
export function drawRobot(paint: Painter, robot: ReadOnly<Robot>, age: number): void {
  const pose = robot.walking ? 1 + (Math.floor(age / ROBOT_STEP_TICKS + robot.id / 2) % 2) : 0
  paint.picture(ROBOT_ART[robot.kind].poses[pose], ...toPixels(robot), {
    alpha: Math.min(1, age / FADE_IN_TICKS),
  })
}

export function drawShot(paint: Painter, shot: ReadOnly<Shot>): void {
  const [x, y] = toPixels(shot)
  const tail = shot.side === 'player' ? PLAYER_SHADES[shot.owner].main : INK.red
  // A faster shot leaves a longer streak.
  const length = SHOT_TAIL + Math.floor(shot.speed / SUBPIXELS)
  for (let behind = length; behind >= 0; behind--) {
    const dot = {
      x: x - 1 - shot.heading.dx * behind,
      y: y - 1 - shot.heading.dy * behind,
      width: 2,
      height: 2,
    }
    paint.fill(dot, behind === 0 ? INK.white : tail, 1 - behind / (length + 2))
  }
}

export function drawWarden(paint: Painter, warden: ReadOnly<Warden>): void {
  const [x, y] = toPixels(warden.ground)
  paint.fill({ x: x - 4, y: y + 5, width: 8, height: 2 }, INK.rust, 0.6)
  const isLanding = (warden.age + LANDING_TICKS / 2) % BOUNCE_TICKS <= LANDING_TICKS
  paint.picture(isLanding ? WARDEN_ART.landing : WARDEN_ART.flying, ...toPixels(warden))
}
