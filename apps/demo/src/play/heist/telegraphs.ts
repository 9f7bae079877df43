import {
  FAN_APART,
  type Fan,
  type Floor,
  fanOut,
  HEIST_ROBOTS,
  type HeistRobot,
  type Point,
  SUBPIXELS,
  TILE,
  TILE_PIXELS,
} from '@retro/rules'
import { RINGS } from '../../art/blasts.js'
import { pick } from '../../art/brush.js'
import { GLOWS } from '../../art/light.js'
import { DANGER, DANGER_LIGHT } from '../../art/palette.js'
import type { DrawContext } from '../../render/draw-context.js'
import { toPixels } from '../../render/motion.js'
import type { ReadOnly } from '../../render/read-only.js'
import { indexAt } from './scene.js'

const ARROW_PITCH = 9
const SIGHT_PIXELS = { pellet: 36, lance: 220 }

/** Where an attack starts, which way it will go, and how near it is to going, from 0 to 1. */
export interface Threat {
  x: number
  y: number
  aim: Readonly<Point>
  windUp: number
}

export function threatOf(attacker: ReadOnly<Point & { aim: Point; windUp: number }>): Threat {
  const [x, y] = toPixels(attacker)
  return { x, y, aim: attacker.aim, windUp: attacker.windUp }
}

function directionOf({ aim: { x, y } }: Threat): [dx: number, dy: number] {
  const length = Math.hypot(x, y)
  return [x / length, y / length]
}

/** Visits points along a threat until a wall is in the way. */
function march(
  floor: ReadOnly<Floor>,
  threat: Threat,
  from: number,
  to: number,
  pitch: number,
  visit: (x: number, y: number, along: number) => void,
): void {
  const [dx, dy] = directionOf(threat)
  for (let along = from; along <= to; along += pitch) {
    const [atX, atY] = [threat.x + dx * along, threat.y + dy * along]
    if (
      floor.data[indexAt(floor, Math.floor(atX / TILE_PIXELS), Math.floor(atY / TILE_PIXELS))] !== TILE.ground
    )
      return
    visit(atX, atY, along / to)
  }
}

/** A dotted line along each shot of a fan. */
export function drawSightLines(
  { paint }: DrawContext,
  floor: ReadOnly<Floor>,
  threat: Threat,
  fan: Fan,
  from: number,
  to: number,
): void {
  const isImminent = threat.windUp > 0.7
  const size = isImminent ? 2 : 1
  for (const aim of fanOut(threat.aim, fan)) {
    march(floor, { ...threat, aim }, from, to, 4, (x, y) =>
      paint.rect(
        x - size / 2,
        y - size / 2,
        size,
        size,
        isImminent ? DANGER : DANGER_LIGHT,
        0.45 + threat.windUp * 0.55,
      ),
    )
  }
}

/** Arrows on the floor, as wide as what will rush along them. They fill toward the far end. */
export function drawRush(
  { paint }: DrawContext,
  floor: ReadOnly<Floor>,
  threat: Threat,
  length: number,
  width: number,
): void {
  const [dx, dy] = directionOf(threat)
  const size = width > ARROW_PITCH ? 2 : 1
  march(floor, threat, ARROW_PITCH + width / 2, length, ARROW_PITCH * size, (x, y, along) => {
    const isFilled = along <= threat.windUp + 0.15
    for (let aside = -width / 2; aside <= width / 2; aside += size) {
      const back = Math.abs(aside) / size
      paint.rect(
        x - dy * aside - dx * back,
        y + dx * aside - dy * back,
        size + Number(isFilled),
        size + Number(isFilled),
        DANGER,
        isFilled ? 1 : 0.55,
      )
    }
  })
}

/** A ball of light that swells at a muzzle. */
export function drawCharge({ paint }: DrawContext, x: number, y: number, windUp: number): void {
  const size = 1 + Math.round(windUp * 2)
  paint.picture(GLOWS.small, x, y, { colour: DANGER, alpha: 0.3 + windUp * 0.7 })
  paint.rect(x - size / 2, y - size / 2, size, size, 0xffffff)
}

/** A ring that closes in. */
export function drawGathering({ paint }: DrawContext, { x, y, windUp }: Threat): void {
  paint.picture(pick(RINGS.large, 1 - windUp * 0.75), x, y, { colour: DANGER, alpha: 0.3 + windUp * 0.6 })
}

export function drawTelegraph(
  context: DrawContext,
  floor: ReadOnly<Floor>,
  robot: ReadOnly<HeistRobot>,
): void {
  const { attack } = HEIST_ROBOTS[robot.kind]
  const threat = threatOf(robot)
  context.paint.picture(GLOWS.medium, threat.x, threat.y, { colour: DANGER, alpha: robot.windUp * 0.3 })
  if (attack.type === 'lunge') {
    drawRush(context, floor, threat, (attack.speed * attack.ticks) / SUBPIXELS, 8)
  } else
    drawSightLines(
      context,
      floor,
      threat,
      { count: attack.fan, apart: FAN_APART, speed: attack.speed },
      14,
      SIGHT_PIXELS[attack.shot],
    )
}
