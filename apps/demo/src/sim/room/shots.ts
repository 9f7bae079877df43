import { type Reach, touches, touchesAny } from '../geometry.js'
import { sidePassed } from '../layout.js'
import type { Run } from '../run.js'
import { type Room, SHOT_REACH, type Shot } from '../state.js'
import { px } from '../units.js'

/** Wide enough that two shots meeting head on cannot pass in one tick. */
const PARRY_REACH: Reach = { x: px(1.5), y: px(1.5) }

export function shotsInAir(room: Room, side: Shot['side'], owner: number): number {
  let count = 0
  for (const shot of room.shots) if (shot.side === side && shot.owner === owner) count++
  return count
}

/** Partners aim at the same robots all the time, so their shots let each other by. */
function parries(shot: Shot, other: Shot): boolean {
  const isHostile = shot.side === 'robot' || other.side === 'robot'
  return other !== shot && isHostile && touches(shot, PARRY_REACH, other, PARRY_REACH)
}

/** Moves the shots, and ends those that meet a wall or another shot, or leave by a door. */
export function stepShots(run: Run): void {
  const { room } = run.state
  for (const shot of room.shots) {
    shot.x += shot.heading.dx * shot.speed
    shot.y += shot.heading.dy * shot.speed
  }
  room.shots = room.shots.filter((shot, _, all) => {
    const stopped =
      touchesAny(run.layout.solids, shot, SHOT_REACH) || all.some((other) => parries(shot, other))
    if (stopped) run.emit({ type: 'shot-stopped', at: { x: shot.x, y: shot.y } })
    return !stopped && !sidePassed(shot, 0)
  })
}
