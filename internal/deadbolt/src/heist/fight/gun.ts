import { canSee } from '@retro/seeded-maze'
import { gap, type Heading, type Point } from '../../common/geometry.js'
import { px } from '../../common/units.js'
import { HEIST_ROBOTS } from '../content/robots.js'
import { cellOf, isSolidAt, slide } from '../floors/grid.js'
import type { Bolt, HeistRobot } from '../state.js'
import { alignment, placeOf, scaled, toward } from '../vectors.js'
import { BOSS_REACH, hurtBoss, isExposed } from './boss.js'
import { isInView, isOnScreen } from './camera.js'
import { hurtRobot, smash } from './damage.js'
import type { Fight } from './fight.js'
import { fanOut } from './shots.js'
import { CHASER_REACH } from './warden.js'

const BOLT_SPEED = px(5)
/** The side shots of a spread fall short, which keeps it a weapon for close range. */
const FLIGHT_TICKS = { main: 70, side: 14 }
const MAX_BOLTS = 64
/** Generous: the whole sprite and a little more. */
const ROBOT_REACH = px(9)
/** The cosines of how far off a robot may be for the gun to lean to it, for a shot to curve to it, and for a shield to cover it. */
const FORGIVENESS = 0.93
const HOMING_CONE = 0.3
const SHIELD_CONE = 0.45
/** A shot that curves looks for its target this often. */
const HOMING_TICKS = 4
const KNOCK_BACK = px(3)
/** Nothing is pushed back more often than this, however many shots hit it. */
const STAGGER_TICKS = 8

/** The nearest thing within a cone that is worth shooting, unless it is hidden. */
function targetAhead(
  { state, nearby }: Fight,
  from: Point,
  heading: Heading,
  cone: number,
  but = -1,
): Point | undefined {
  const { x, y } = from
  const { boss, floor } = state
  let best: Point | undefined
  let least = Number.POSITIVE_INFINITY
  for (const robot of nearby) {
    const across = robot.x - x
    const down = robot.y - y
    const away = across * across + down * down
    if (away >= least || robot.health <= 0 || robot.id === but || alignment(heading, across, down) < cone)
      continue
    best = robot
    least = away
  }
  if (best && isInView(state, best) && canSee(floor, cellOf(from), cellOf(best))) return best
  return boss && alignment(heading, boss.x - x, boss.y - y) >= cone ? boss : undefined
}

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
