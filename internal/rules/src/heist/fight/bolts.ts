import { gap } from '../../common/geometry.js'
import { px } from '../../common/units.js'
import { HEIST_ROBOTS } from '../content/robots.js'
import { cellOf, isSolidAt, slide } from '../floors/grid.js'
import type { Bolt, HeistRobot } from '../state.js'
import { alignment, placeOf, scaled, toward } from '../vectors.js'
import { BOSS_REACH, hurtBoss, isExposed } from './boss.js'
import { isOnScreen } from './camera.js'
import { hurtRobot, smash } from './damage.js'
import type { Fight } from './fight.js'
import { targetAhead } from './target.js'
import { CHASER_REACH } from './warden.js'

export const BOLT_SPEED = px(5)
/** Generous: the whole sprite and a little more. */
const ROBOT_REACH = px(9)
/** The cosines of how far off a robot may be for a shot to curve to it, and a shot for a shield to turn it. */
const HOMING_CONE = 0.3
const SHIELD_CONE = 0.45
/** A shot that curves looks for its target this often. */
const HOMING_TICKS = 4
const KNOCK_BACK = px(3)
/** Nothing is pushed back more often than this, however many shots hit it. */
const STAGGER_TICKS = 8

function home(fight: Fight, bolt: Bolt): void {
  const { x, y } = bolt.velocity
  const target = targetAhead(fight, bolt, { dx: x, dy: y }, HOMING_CONE, bolt.lastHit)
  if (!target) return
  const pull = toward(bolt, target, fight.loadout.homing * HOMING_TICKS)
  bolt.velocity = scaled(x + pull.x, y + pull.y, BOLT_SPEED)
}

/** Returns whether it flies on. */
function meetWall(fight: Fight, bolt: Bolt): boolean {
  const { floor } = fight.state
  const { x, y, velocity } = bolt
  if (smash(fight, cellOf(bolt), bolt.player)) return false
  bolt.x -= velocity.x
  bolt.y -= velocity.y
  if (bolt.bounces-- === 0) {
    fight.emit({ type: 'shot-stopped', at: placeOf(bolt) })
    return false
  }
  const [isSide, isEnd] = [isSolidAt(floor, x, bolt.y), isSolidAt(floor, bolt.x, y)]
  // At the point of a corner it is neither, and comes straight back.
  if (isSide || !isEnd) velocity.x = 0 - velocity.x
  if (isEnd || !isSide) velocity.y = 0 - velocity.y
  bolt.lastHit = -1
  fight.emit({ type: 'shot-bounced', at: placeOf(bolt) })
  return true
}

function countHit({ state }: Fight, bolt: Bolt): void {
  if (bolt.counts) state.record.hits++
  bolt.counts = false
}

function glanceOff({ emit }: Fight, bolt: Bolt): false {
  emit({ type: 'shot-blocked', at: placeOf(bolt) })
  return false
}

/** Returns whether it flies on. */
function meetRobot(fight: Fight, bolt: Bolt, robot: HeistRobot): boolean {
  const { shielded, gait } = HEIST_ROBOTS[robot.kind]
  const { x, y } = bolt.velocity
  const isGuarding = shielded && robot.pose !== 'rest' && robot.pose !== 'asleep'
  if (isGuarding && bolt.pierces === 0 && alignment(robot.facing, -x, -y) > SHIELD_CONE)
    return glanceOff(fight, bolt)
  countHit(fight, bolt)
  const staggers = gait !== 'fixed' && fight.state.tick - robot.hurtAt >= STAGGER_TICKS
  hurtRobot(fight, robot, 1, bolt.player)
  if (staggers) {
    const push = scaled(x, y, KNOCK_BACK)
    slide(fight.state.floor, robot, push.x, push.y)
  }
  bolt.lastHit = robot.id
  return bolt.pierces-- > 0
}

/** Returns whether it flies on. */
function meetWarden(fight: Fight, bolt: Bolt): boolean {
  const { boss, warden, tick } = fight.state
  if (boss && gap(bolt, boss) < BOSS_REACH) {
    if (!isExposed(boss)) return glanceOff(fight, bolt)
    countHit(fight, bolt)
    hurtBoss(fight, boss, bolt.player)
    return false
  }
  if (!warden || gap(bolt, warden) >= CHASER_REACH) return true
  if (tick - warden.hurtAt >= STAGGER_TICKS) {
    warden.hurtAt = tick
    warden.x += bolt.velocity.x
    warden.y += bolt.velocity.y
  }
  return glanceOff(fight, bolt)
}

function fly(fight: Fight, bolt: Bolt): boolean {
  const { state } = fight
  const age = state.tick - bolt.firedAt
  if (fight.loadout.homing > 0 && age % HOMING_TICKS === HOMING_TICKS - 1) home(fight, bolt)
  bolt.x += bolt.velocity.x
  bolt.y += bolt.velocity.y
  if (state.tick > bolt.spentAt || !isOnScreen(state, bolt, px(8))) return false
  if (isSolidAt(state.floor, bolt.x, bolt.y)) return meetWall(fight, bolt)
  // The hottest loop of a fight. It does without `gap`, which sees too many shapes of object to be quick.
  for (const robot of fight.nearby) {
    if (Math.abs(robot.x - bolt.x) >= ROBOT_REACH || Math.abs(robot.y - bolt.y) >= ROBOT_REACH) continue
    if (robot.health > 0 && robot.id !== bolt.lastHit) return meetRobot(fight, bolt, robot)
  }
  return meetWarden(fight, bolt)
}

export function stepBolts(fight: Fight): void {
  const { state } = fight
  if (state.bolts.length > 0) state.bolts = state.bolts.filter((bolt) => fly(fight, bolt))
}
