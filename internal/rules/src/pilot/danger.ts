import { PLAYER_REACH, ROBOT_REACH, SHOT_REACH } from '../classic/actors.js'
import type { Surroundings } from '../classic/arena.js'
import { WALK_SPEED } from '../classic/players.js'
import {
  type Box,
  type Heading,
  moved,
  type Point,
  type Reach,
  touches,
  touchesAny,
} from '../common/geometry.js'
import { px } from '../common/units.js'

const FORESIGHT_TICKS = 36
const STRIDE_TICKS = 2
const WITH_MARGIN: Reach = { x: PLAYER_REACH.x + px(1), y: PLAYER_REACH.y + px(1) }
const ROBOT_BERTH: Reach = { x: ROBOT_REACH.x + px(4), y: ROBOT_REACH.y + px(4) }
const WARDEN_BERTH: Reach = { x: px(14), y: px(20) }

/** How many ticks of walking this way, up to `limit`, stay clear of the walls. */
export function freeTicks(solids: readonly Box[], from: Point, heading: Heading, limit: number): number {
  let ticks = 0
  while (ticks < limit && !touchesAny(solids, moved(from, heading, (ticks + 1) * WALK_SPEED), PLAYER_REACH)) {
    ticks++
  }
  return ticks
}

/** 0 if going this way looks safe; more, the sooner and longer something would hit. */
export function danger({ actors, solids }: Surroundings, from: Point, heading: Heading): number {
  const { shots, robots, warden } = actors
  const walkable = freeTicks(solids, from, heading, FORESIGHT_TICKS)
  let total = 0
  for (let tick = STRIDE_TICKS; tick <= FORESIGHT_TICKS; tick += STRIDE_TICKS) {
    const at = moved(from, heading, Math.min(tick, walkable) * WALK_SPEED)
    const isShot = shots.some(
      (shot) =>
        shot.side === 'robot' &&
        touches(at, WITH_MARGIN, moved(shot, shot.heading, shot.speed * tick), SHOT_REACH),
    )
    const isCrowded =
      (tick <= FORESIGHT_TICKS / 3 &&
        robots.some((robot) => touches(at, PLAYER_REACH, robot, ROBOT_BERTH))) ||
      (warden !== null && touches(at, PLAYER_REACH, warden.ground, WARDEN_BERTH))
    const urgency = FORESIGHT_TICKS + 1 - tick
    total += urgency * (Number(isShot) * 3 + Number(isCrowded))
  }
  return total
}
