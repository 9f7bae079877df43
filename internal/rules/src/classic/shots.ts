import { contains, type Reach, touches, touchesAny } from '../common/geometry.js'
import { px } from '../common/units.js'
import { SHOT_REACH, type Shot } from './actors.js'
import type { Arena } from './arena.js'

/** Wide enough that two shots meeting head on cannot pass in one tick. */
const PARRY_REACH: Reach = { x: px(1.5), y: px(1.5) }

export function shotsInAir(shots: readonly Shot[], side: Shot['side'], owner: number): number {
  let count = 0
  for (const shot of shots) if (shot.side === side && shot.owner === owner) count++
  return count
}

/** Partners aim at the same robots all the time, so their shots let each other by. */
function parries(shot: Shot, other: Shot): boolean {
  const isHostile = shot.side === 'robot' || other.side === 'robot'
  return other !== shot && isHostile && touches(shot, PARRY_REACH, other, PARRY_REACH)
}

/** Moves the shots, and ends those that meet a wall or another shot, or leave the field. */
export function stepShots({ actors, solids, bounds, emit }: Arena): void {
  for (const shot of actors.shots) {
    shot.x += shot.heading.dx * shot.speed
    shot.y += shot.heading.dy * shot.speed
  }
  actors.shots = actors.shots.filter((shot, _, all) => {
    const stopped = touchesAny(solids, shot, SHOT_REACH) || all.some((other) => parries(shot, other))
    if (stopped) emit({ type: 'shot-stopped', at: { x: shot.x, y: shot.y } })
    return !stopped && contains(bounds, shot)
  })
}
