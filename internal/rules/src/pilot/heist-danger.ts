import { gap, type Heading, type Point } from '../common/geometry.js'
import { px } from '../common/units.js'
import { BOSS } from '../heist/content/boss.js'
import { HEIST_ROBOTS } from '../heist/content/robots.js'
import { difficultyOn } from '../heist/difficulty.js'
import { BOSS_TOUCH } from '../heist/fight/boss.js'
import { touchesBeam } from '../heist/fight/lasers.js'
import { walk } from '../heist/fight/walk.js'
import { TILE } from '../heist/floors/floor.js'
import { BODY, tileIn, tileOf } from '../heist/floors/grid.js'
import type { HeistRun } from '../heist/heist-run.js'
import type { HeistPlayer, HeistRobot } from '../heist/state.js'
import { placeOf, scaled, toward } from '../heist/vectors.js'

const FORESIGHT_TICKS = 24
const STRIDE_TICKS = 3
/** Within this, a beam that is only warning will not yet be on, and there may be no time to stop short of a wall. */
const SOON_TICKS = 6
const STILL: Point = { x: 0, y: 0 }

/** Something to keep `berth` away from, which sets off at `velocity` after `delay` ticks. */
export interface Threat extends Point {
  velocity: Point
  delay: number
  berth: number
}

function threat({ x, y }: Point, velocity: Point, berth: number, delay = 0): Threat {
  return { x, y, velocity, berth, delay }
}

function threatOf(robot: HeistRobot, pace: number): Threat {
  const { attack } = HEIST_ROBOTS[robot.kind]
  if (robot.pose === 'wind-up')
    return threat(robot, scaled(robot.aim.x, robot.aim.y, attack.speed), px(11), robot.timer / pace)
  const isMoving = robot.pose === 'walk' || (robot.pose === 'attack' && attack.type === 'lunge')
  return threat(robot, isMoving ? robot.velocity : STILL, px(14))
}

/** What a player can see coming. */
export function threatsTo({ state, hostiles }: HeistRun, me: HeistPlayer, robots: HeistRobot[]): Threat[] {
  const { shots, warden, boss } = state
  const threats = [
    ...shots.map((shot) => threat(shot, shot.velocity, px(8))),
    ...robots.map((robot) => threatOf(robot, hostiles.timeScale)),
  ]
  if (warden && !me.protected)
    threats.push(threat(warden, toward(warden, me, difficultyOn(state.wave).wardenSpeed), px(18)))
  if (boss) {
    const isCharging = boss.attack === 'charge' && boss.pose !== 'hover'
    const velocity = isCharging ? scaled(boss.aim.x, boss.aim.y, BOSS.chargeSpeed) : STILL
    threats.push(
      threat(boss, velocity, BOSS_TOUCH + px(8), boss.pose === 'wind-up' ? Math.max(0, boss.timer - 20) : 0),
    )
  }
  return threats
}

/** 0 if going this way looks safe; more, the sooner and longer something would hit. */
export function riskOf(
  { state: { floor }, loadout, hostiles }: HeistRun,
  threats: Threat[],
  me: Point,
  heading: Heading,
): number {
  const at = placeOf(me)
  const ghost = { x: 0, y: 0 }
  const lasers = floor.lasers.filter((laser) => laser.phase !== 'off' && touchesBeam(laser, me, px(64)))
  const foresight = threats.length + lasers.length > 0 ? FORESIGHT_TICKS : SOON_TICKS
  let risk = 0
  for (let tick = STRIDE_TICKS; tick <= foresight; tick += STRIDE_TICKS) {
    for (let step = 0; step < STRIDE_TICKS; step++) walk(floor, at, heading, loadout.speed)
    let hits = 0
    for (const { x, y, velocity, delay, berth } of threats) {
      const flown = Math.max(0, tick - delay) * hostiles.timeScale
      ghost.x = x + velocity.x * flown
      ghost.y = y + velocity.y * flown
      if (gap(at, ghost) < berth) hits++
    }
    const isSoon = tick <= SOON_TICKS
    if (lasers.some((laser) => (laser.phase === 'on' || !isSoon) && touchesBeam(laser, at, px(5)))) hits += 2
    if (isSoon && heading.dy < 0 && tileIn(floor, tileOf(at.x), tileOf(at.y - BODY - 1)) === TILE.spark)
      hits++
    risk += hits * (FORESIGHT_TICKS + 1 - tick)
  }
  return risk
}
