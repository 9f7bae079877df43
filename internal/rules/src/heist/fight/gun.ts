import type { Heading, Point } from '../../common/geometry.js'
import { BOLT_SPEED } from './bolts.js'
import { isExposed } from './boss.js'
import { isInView } from './camera.js'
import type { Fight } from './fight.js'
import { fanOut } from './shots.js'
import { targetAhead } from './target.js'

/** The side shots of a spread fall short, which keeps it a weapon for close range. */
const FLIGHT_TICKS = { main: 70, side: 14 }
const MAX_BOLTS = 64
/** The cosine of how far off a robot may be for the gun to lean to it. */
const FORGIVENESS = 0.93

function aimFrom(fight: Fight, from: Point, heading: Heading): Point {
  const target = targetAhead(fight, from, heading, FORGIVENESS)
  return target ? { x: target.x - from.x, y: target.y - from.y } : { x: heading.dx, y: heading.dy }
}

export function fire(fight: Fight, index: number): void {
  const { state, loadout } = fight
  const player = state.players[index]
  const { x, y, facing } = player
  const { sideShots, rearShots, bounces, pierces } = loadout
  const velocities = fanOut(aimFrom(fight, player, facing), {
    count: 1 + 2 * sideShots,
    apart: 3,
    speed: BOLT_SPEED,
  })
  if (rearShots > 0) {
    const behind = aimFrom(fight, player, { dx: -facing.dx, dy: -facing.dy })
    velocities.push(...fanOut(behind, { count: rearShots, apart: 2, speed: BOLT_SPEED }))
  }
  // Shooting crates, or nothing, is not held against anyone.
  const isInEarnest = state.boss
    ? isExposed(state.boss)
    : fight.nearby.some((robot) => robot.pose !== 'asleep' && isInView(state, robot))
  if (isInEarnest) state.record.shots++
  for (const [at, velocity] of velocities.entries()) {
    const isSide = at !== sideShots && at <= 2 * sideShots
    const counts = isInEarnest && at === sideShots
    state.bolts.push({
      kind: 'bolt',
      x,
      y,
      velocity,
      firedAt: state.tick,
      spentAt: state.tick + (isSide ? FLIGHT_TICKS.side : FLIGHT_TICKS.main),
      player: index,
      bounces,
      pierces,
      lastHit: -1,
      counts,
    })
  }
  state.bolts.splice(0, state.bolts.length - MAX_BOLTS)
  player.firedAt = state.tick
  fight.emit({ type: 'gun-fired', at: { x, y }, player: index, heading: facing })
}
