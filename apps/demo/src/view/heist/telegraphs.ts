import {
  type Floor,
  HEIST_ROBOTS,
  type HeistRobot,
  type Point,
  SUBPIXELS,
  TILE,
  TILE_PIXELS,
} from '@retro/deadbolt'
import { RINGS } from '../art/blasts.js'
import { pick, pointing } from '../art/brush.js'
import { GLOWS } from '../art/light.js'
import { DANGER, DANGER_LIGHT } from '../art/palette.js'
import { CHEVRONS } from '../art/weapons.js'
import type { DrawContext } from '../draw-context.js'
import { toPixels } from '../motion.js'
import type { ReadOnly } from '../read-only.js'
import { indexAt } from './scene.js'

/** The angle between the sight lines of a fan. */
const FAN = 0.3
const LANE = 11
const SIGHT_PIXELS = { pellet: 36, lance: 220 }

/** Where an attack starts, which way it will go in radians, and how near it is to going, from 0 to 1. */
export interface Threat {
  x: number
  y: number
  angle: number
  windUp: number
}

export function threatOf(attacker: ReadOnly<Point & { aim: Point; windUp: number }>): Threat {
  const [x, y] = toPixels(attacker)
  return { x, y, angle: Math.atan2(attacker.aim.y, attacker.aim.x), windUp: attacker.windUp }
}

/** Visits points along a threat until a wall is in the way. */
function march(
  floor: ReadOnly<Floor>,
  { x, y, angle }: Threat,
  from: number,
  to: number,
  pitch: number,
  visit: (x: number, y: number, along: number) => void,
): void {
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)]
  for (let along = from; along <= to; along += pitch) {
    const [atX, atY] = [x + dx * along, y + dy * along]
    if (
      floor.data[indexAt(floor, Math.floor(atX / TILE_PIXELS), Math.floor(atY / TILE_PIXELS))] !== TILE.ground
    )
      return
    visit(atX, atY, along / to)
  }
}

/** A dotted line that a shot will follow. */
export function drawSightLine(
  { paint }: DrawContext,
  floor: ReadOnly<Floor>,
  threat: Threat,
  from: number,
  to: number,
): void {
  const isImminent = threat.windUp > 0.7
  const size = isImminent ? 2 : 1
  march(floor, threat, from, to, 4, (x, y) =>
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

/** Arrows on the floor, which fill toward the end of a rush. A wide one has several lanes. */
export function drawRush(
  { paint }: DrawContext,
  floor: ReadOnly<Floor>,
  threat: Threat,
  length: number,
  lanes = 1,
): void {
  const [dx, dy] = [Math.cos(threat.angle), Math.sin(threat.angle)]
  const chevron = pointing(CHEVRONS, dx, dy)
  march(floor, threat, 13, length, 7 + lanes, (x, y, along) => {
    for (let lane = (1 - lanes) / 2; lane < lanes / 2; lane++) {
      const back = Math.abs(lane) * 5
      paint.picture(chevron, x - dy * lane * LANE - dx * back, y + dx * lane * LANE - dy * back, {
        alpha: along <= threat.windUp + 0.15 ? 0.95 : 0.3,
      })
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
  context.paint.picture(GLOWS.medium, threat.x, threat.y, { colour: DANGER, alpha: robot.windUp * 0.45 })
  if (attack.type === 'lunge') {
    drawRush(context, floor, threat, (attack.speed * attack.ticks) / SUBPIXELS)
    return
  }
  for (let shot = 0; shot < attack.fan; shot++) {
    const angle = threat.angle + (shot - (attack.fan - 1) / 2) * FAN
    drawSightLine(context, floor, { ...threat, angle }, 14, SIGHT_PIXELS[attack.shot])
  }
}
