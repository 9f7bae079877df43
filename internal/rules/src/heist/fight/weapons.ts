import { gap } from '../../common/geometry.js'
import { px, TICK_MS } from '../../common/units.js'
import type { HeistPlayer } from '../state.js'
import { TURN, turned } from '../vectors.js'
import { hurtRobot } from './damage.js'
import type { Fight } from './fight.js'
import { fire } from './gun.js'
import { SATELLITE_REACH } from './shots.js'

const ORBIT = { x: px(20), y: 0 }
/** A satellite hurts a robot that has not been hurt for this long. */
const GRAZE_TICKS = 12

function orbit(fight: Fight, player: HeistPlayer, index: number): void {
  const { state, loadout } = fight
  player.satellites = Array.from({ length: loadout.satellites }, (_, at) => {
    const offset = turned(ORBIT, state.tick + Math.floor((at * TURN) / loadout.satellites))
    return { x: player.x + offset.x, y: player.y + offset.y }
  })
  for (const robot of fight.nearby) {
    if (Math.abs(robot.x - player.x) > ORBIT.x + SATELLITE_REACH) continue
    const isGrazed = player.satellites.some((satellite) => gap(robot, satellite) < SATELLITE_REACH)
    if (isGrazed && state.tick - robot.hurtAt >= GRAZE_TICKS) hurtRobot(fight, robot, 1, index)
  }
}

/** The gun, the shield and the satellites. */
export function stepWeapons(fight: Fight, player: HeistPlayer, index: number): void {
  const { guns, shields, loadout } = fight
  guns[index].update(TICK_MS)
  if (player.firing && guns[index].use()) fire(fight, index)
  if (loadout.shieldMs > 0) shields[index].update(TICK_MS)
  if (loadout.satellites > 0) orbit(fight, player, index)
}
