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
import { type Point, type Reach, touches, touchesAny } from './geometry.js'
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

/** Ends the first harmful shot that touches the body, and returns it. */
function absorbShot(
  shots: Shot[],
  body: Point,
  reach: Reach,
  harms: (shot: Shot) => boolean,
): Shot | undefined {
  const index = shots.findIndex((shot) => touches(shot, SHOT_REACH, body, reach) && harms(shot))
  return index < 0 ? undefined : shots.splice(index, 1)[0]
}

/** Walls, robots and the Warden are deadly to players and robots alike. */
function touchesHazard(
  { actors: { robots, warden }, solids }: Surroundings,
  body: Point,
  reach: Reach,
): boolean {
  return (
    touchesAny(solids, body, reach) ||
    robots.some((robot) => robot !== body && touches(body, reach, robot, ROBOT_REACH)) ||
    (warden !== null && touches(body, reach, warden, WARDEN_REACH))
  )
}

function killOf(arena: Arena, robot: Robot): Kill | undefined {
  const { actors, players, lives } = arena
  const shot = absorbShot(
    actors.shots,
    robot,
    ROBOT_REACH,
    ({ side, owner }) => side === 'player' || owner !== robot.id,
  )
  if (shot) return { robot, by: shot.side === 'player' ? shot.owner : null }
  const rammer = players.findIndex(
    (player, index) => touches(player, PLAYER_REACH, robot, ROBOT_REACH) && isOnField(lives[index]),
  )
  if (rammer >= 0) return { robot, by: rammer }
  return touchesHazard(arena, robot, ROBOT_REACH) ? { robot, by: null } : undefined
}

function isHit(arena: Arena, player: Player): boolean {
  const shot = absorbShot(arena.actors.shots, player, PLAYER_REACH, ({ side }) => side === 'robot')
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
