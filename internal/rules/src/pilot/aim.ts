import { SHOT_REACH } from '../classic/actors.js'
import type { Surroundings } from '../classic/arena.js'
import { PLAYER_SHOT_SPEED } from '../classic/players.js'
import {
  type Box,
  gap,
  type Heading,
  lineOfFire,
  moved,
  nearest,
  type Point,
  touchesAny,
} from '../common/geometry.js'

function isClearShot(solids: readonly Box[], from: Point, heading: Heading, range: number): boolean {
  for (let flown = 0; flown < range; flown += PLAYER_SHOT_SPEED) {
    if (touchesAny(solids, moved(from, heading, flown), SHOT_REACH)) return false
  }
  return true
}

/** The way to fire at the nearest robot that is lined up, in range and not behind a wall. */
export function aim(
  { actors, solids }: Surroundings,
  from: Point,
  slack: number,
  range: number,
): Heading | undefined {
  const lined = actors.robots.filter((robot) => {
    const heading = lineOfFire(from, robot, slack)
    return heading && gap(from, robot) <= range && isClearShot(solids, from, heading, gap(from, robot))
  })
  const target = nearest(from, lined)
  return target && lineOfFire(from, target, slack)
}
