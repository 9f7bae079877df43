import type { Cell } from '@retro/seeded-maze'
import type { Point } from '../../common/geometry.js'
import { px } from '../../common/units.js'
import { HEIST_ROBOTS } from '../content/robots.js'
import { DECOR, TILE } from '../floors/floor.js'
import { around, cellOf, cellsOf, centreOf, indexOf, slide, tileIn } from '../floors/grid.js'
import type { HeistRobot } from '../state.js'
import { distance, placeOf, TURN, turned } from '../vectors.js'
import type { Fight } from './fight.js'
import { drop } from './pickups.js'
import { addRobot, rouse, wakePack } from './robots.js'
import { award } from './scoring.js'

const MAX_ROBOTS = 100
const BLASTS = { barrel: px(42), robot: px(28) }
const BARREL_DAMAGE = 8

/** Places evenly round a centre, near enough to be clear of any wall that the robot was. */
function scattered({ x, y }: Point, count: number): Point[] {
  return Array.from({ length: count }, (_, at) => {
    const offset = turned({ x: px(5), y: 0 }, Math.floor((at * TURN) / count))
    return { x: x + offset.x, y: y + offset.y }
  })
}

function split(fight: Fight, robot: HeistRobot, shards: number): void {
  const { state } = fight
  for (const place of scattered(robot, Math.min(shards, MAX_ROBOTS - state.robots.length))) {
    const shard = addRobot(state, 'shard', robot, robot.pack)
    slide(state.floor, shard, place.x - robot.x, place.y - robot.y)
    shard.summoned = robot.summoned
    rouse(fight, shard)
  }
}

/** Returns the points. */
function scoreKill(fight: Fight, robot: HeistRobot, by: number): number {
  const { state, combo } = fight
  const { points, coins } = HEIST_ROBOTS[robot.kind]
  state.combo.multiplier = combo.hit()
  state.kills++
  state.bestCombo = Math.max(state.bestCombo, combo.hits)
  for (const place of scattered(robot, coins)) drop(state, 'coin', place)
  return fight.kills.record(by, robot.kind, { points: points * state.combo.multiplier })
}

function kill(fight: Fight, robot: HeistRobot, by: number): void {
  const { state, loadout, combo } = fight
  const { kind, summoned } = robot
  const points = summoned ? 0 : scoreKill(fight, robot, by)
  const at = placeOf(robot)
  state.robots = state.robots.filter((other) => other !== robot)
  state.slowTicks = loadout.slowTicks
  fight.emit({
    type: 'robot-killed',
    at,
    kind,
    by,
    points,
    combo: combo.hits,
    multiplier: summoned ? 1 : state.combo.multiplier,
  })
  award(fight, by, 'robots', points)
  if (loadout.blastDamage > 0) explode(fight, at, 'robot', loadout.blastDamage, by)
  split(fight, robot, HEIST_ROBOTS[kind].shards ?? 0)
}

export function hurtRobot(fight: Fight, robot: HeistRobot, damage: number, by: number): void {
  if (robot.health <= 0) return
  robot.health -= damage
  robot.hurtAt = fight.state.tick
  wakePack(fight, robot)
  if (robot.health > 0) fight.emit({ type: 'robot-hurt', at: placeOf(robot), kind: robot.kind })
  else kill(fight, robot, by)
}

function explode(fight: Fight, at: Point, cause: keyof typeof BLASTS, damage: number, by: number): void {
  const radius = BLASTS[cause]
  fight.emit({ type: 'blast', at, radius, cause })
  for (const robot of fight.nearby) if (distance(robot, at) < radius) hurtRobot(fight, robot, damage, by)
  for (const cell of cellsOf(around(cellOf(at), 2)))
    if (distance(centreOf(cell), at) < radius) smash(fight, cell, by)
}

export function clearTile({ state: { floor }, survey }: Fight, cell: Cell, decor: number): void {
  floor.data[indexOf(floor, cell)] = TILE.ground
  floor.decor[indexOf(floor, cell)] = decor
  survey.forget()
}

/** Breaks a crate or sets off a barrel, and returns whether there was one. */
export function smash(fight: Fight, cell: Cell, by: number): boolean {
  const { state } = fight
  const tile = tileIn(state.floor, cell.x, cell.y)
  if (tile !== TILE.crate && tile !== TILE.barrel) return false
  const at = centreOf(cell)
  const stash = state.floor.stashes[indexOf(state.floor, cell)]
  clearTile(fight, cell, DECOR.debris)
  if (stash) drop(state, stash, at)
  if (tile === TILE.crate) fight.emit({ type: 'crate-broken', at })
  else explode(fight, at, 'barrel', BARREL_DAMAGE, by)
  return true
}
