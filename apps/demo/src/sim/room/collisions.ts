import { type Point, type Reach, touches, touchesAny } from '../geometry.js'
import type { Run } from '../run.js'
import { scoreClearedRoom, scoreKill } from '../scoring.js'
import { PLAYER_REACH, ROBOT_REACH, type Robot, SHOT_REACH, type Shot, WARDEN_REACH } from '../state.js'
import { isOnField } from './players.js'
import { delayWarden } from './warden.js'

/** Ends the first harmful shot that touches the body, and returns it. */
function absorbShot(run: Run, body: Point, reach: Reach, harms: (shot: Shot) => boolean): Shot | undefined {
  const { shots } = run.state.room
  const index = shots.findIndex((shot) => touches(shot, SHOT_REACH, body, reach) && harms(shot))
  return index < 0 ? undefined : shots.splice(index, 1)[0]
}

/** Walls, robots and the Warden are deadly to players and robots alike. */
function touchesHazard({ state, layout }: Run, body: Point, reach: Reach): boolean {
  const { robots, warden } = state.room
  return (
    touchesAny(layout.solids, body, reach) ||
    robots.some((robot) => robot !== body && touches(body, reach, robot, ROBOT_REACH)) ||
    (warden !== null && touches(body, reach, warden, WARDEN_REACH))
  )
}

/** The player who destroyed the robot, null if the world did, or undefined if it lives. */
function destroyerOf(run: Run, robot: Robot): number | null | undefined {
  const shot = absorbShot(
    run,
    robot,
    ROBOT_REACH,
    ({ side, owner }) => side === 'player' || owner !== robot.id,
  )
  if (shot) return shot.side === 'player' ? shot.owner : null
  const rammer = run.state.players.findIndex(
    (player, index) => touches(player, PLAYER_REACH, robot, ROBOT_REACH) && isOnField(run.lives[index]),
  )
  if (rammer >= 0) return rammer
  return touchesHazard(run, robot, ROBOT_REACH) ? null : undefined
}

function isHit(run: Run, index: number): boolean {
  if (!isOnField(run.lives[index])) return false
  const player = run.state.players[index]
  const shot = absorbShot(run, player, PLAYER_REACH, ({ side }) => side === 'robot')
  return shot !== undefined || touchesHazard(run, player, PLAYER_REACH)
}

function destroy(run: Run, robot: Robot, by: number | null): void {
  const { room } = run.state
  room.robots = room.robots.filter((other) => other !== robot)
  run.emit({ type: 'robot-destroyed', at: { x: robot.x, y: robot.y }, kind: robot.kind, by })
  scoreKill(run, robot, by)
  delayWarden(run)
  if (room.robots.length === 0) scoreClearedRoom(run)
}

/** Finds every hit before acting on any, so that two things that touch both die. */
export function resolveCollisions(run: Run): void {
  const { robots } = run.state.room
  const destroyers = robots.map((robot) => destroyerOf(run, robot))
  const hits = run.lives.map((_, index) => isHit(run, index))

  destroyers.forEach((by, index) => {
    if (by !== undefined) destroy(run, robots[index], by)
  })
  hits.forEach((hit, index) => {
    if (hit) run.lives[index].die()
  })
}
