import { type Point, type Reach, touches, touchesAny } from '../common/geometry.js'
import {
  PLAYER_REACH,
  type Player,
  ROBOT_REACH,
  type Robot,
  SHOT_REACH,
  type Shot,
  WARDEN_REACH,
} from './actors.js'
import type { Arena, Surroundings } from './arena.js'
import { isOnField } from './players.js'

export interface Kill {
  robot: Robot
  /** The player who made it, or null for an accident. */
  by: number | null
}

export interface Hits {
  kills: Kill[]
  /** The numbers of the players who were hit. */
  players: number[]
}

/** A robot is harmed by any shot but its own, and a player by any robot's. */
function harms({ side, owner }: Shot, robot: Robot | null): boolean {
  return robot ? side === 'player' || owner !== robot.id : side === 'robot'
}

/** Ends the first harmful shot that touches the body, and returns it. */
function absorbShot(shots: Shot[], body: Point, reach: Reach, robot: Robot | null): Shot | undefined {
  for (let index = 0; index < shots.length; index++) {
    const shot = shots[index]
    if (touches(shot, SHOT_REACH, body, reach) && harms(shot, robot)) return shots.splice(index, 1)[0]
  }
  return undefined
}

/** Whether something of this reach, centred here, touches any robot but `self`. */
export function touchesRobot(robots: readonly Robot[], { x, y }: Point, reach: Reach, self: Point): boolean {
  const across = reach.x + ROBOT_REACH.x
  const down = reach.y + ROBOT_REACH.y
  for (const robot of robots) {
    if (Math.abs(robot.x - x) < across && Math.abs(robot.y - y) < down && robot !== self) return true
  }
  return false
}

/** Walls, robots and the Warden are deadly to players and robots alike. */
function touchesHazard(
  { actors: { robots, warden }, solids }: Surroundings,
  body: Point,
  reach: Reach,
): boolean {
  return (
    touchesAny(solids, body, reach) ||
    touchesRobot(robots, body, reach, body) ||
    (warden !== null && touches(body, reach, warden, WARDEN_REACH))
  )
}

function killOf(arena: Arena, robot: Robot): Kill | undefined {
  const { actors, players, lives } = arena
  const shot = absorbShot(actors.shots, robot, ROBOT_REACH, robot)
  if (shot) return { robot, by: shot.side === 'player' ? shot.owner : null }
  for (let by = 0; by < players.length; by++) {
    if (touches(players[by], PLAYER_REACH, robot, ROBOT_REACH) && isOnField(lives[by])) return { robot, by }
  }
  return touchesHazard(arena, robot, ROBOT_REACH) ? { robot, by: null } : undefined
}

function isHit(arena: Arena, player: Player): boolean {
  const shot = absorbShot(arena.actors.shots, player, PLAYER_REACH, null)
  return shot !== undefined || touchesHazard(arena, player, PLAYER_REACH)
}

/** Finds every hit and ends the shots that made them. It harms nobody, so two things that touch are both found. */
export function findHits(arena: Arena): Hits {
  const hits: Hits = { kills: [], players: [] }
  for (const robot of arena.actors.robots) {
    const kill = killOf(arena, robot)
    if (kill) hits.kills.push(kill)
  }
  arena.players.forEach((player, index) => {
    if (isOnField(arena.lives[index]) && isHit(arena, player)) hits.players.push(index)
  })
  return hits
}
