import { gap, type Heading, lineOfFire, moved, nearest, type Point, touchesAny } from '../geometry.js'
import { PLAYER_SHOT_SPEED } from '../room/players.js'
import type { Run } from '../run.js'
import { SHOT_REACH } from '../state.js'

function isClearShot({ layout }: Run, from: Point, heading: Heading, range: number): boolean {
  for (let flown = 0; flown < range; flown += PLAYER_SHOT_SPEED) {
    if (touchesAny(layout.solids, moved(from, heading, flown), SHOT_REACH)) return false
  }
  return true
}

/** The way to fire at the nearest robot that is lined up, in range and not behind a wall. */
export function aim(run: Run, from: Point, slack: number, range: number): Heading | undefined {
  const lined = run.state.room.robots.filter((robot) => {
    const heading = lineOfFire(from, robot, slack)
    return heading && gap(from, robot) <= range && isClearShot(run, from, heading, gap(from, robot))
  })
  const target = nearest(from, lined)
  return target && lineOfFire(from, target, slack)
}
