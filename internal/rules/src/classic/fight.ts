import type { Random, Side } from '@retro/seeded-maze'
import type { Countdown } from '@retro/timer'
import type { Input } from '../common/input.js'
import { px, TICK_MS } from '../common/units.js'
import type { Arena } from './arena.js'
import { findHits, type Kill } from './collisions.js'
import { sidePassed } from './layout.js'
import { isOnField, playersOnField, stepPlayer } from './players.js'
import { stepRobots } from './robots.js'
import { type Scoreboard, scoreClearedRoom, scoreKill } from './scoring.js'
import { stepShots } from './shots.js'
import type { Room } from './state.js'
import { delayWarden, stepWarden } from './warden.js'

/** A player is through a door when their centre is this close to its outer edge. */
const THRESHOLD = px(3)

/** What a tick in a room needs. */
export interface Fight extends Arena {
  actors: Room
  random: Random
  wardenClock: Countdown
  scoreboard: Scoreboard
}

function destroy({ actors: room, scoreboard, wardenClock, emit }: Fight, kill: Kill): void {
  const { robot, by } = kill
  room.robots = room.robots.filter((other) => other !== robot)
  emit({ type: 'robot-destroyed', at: { x: robot.x, y: robot.y }, kind: robot.kind, by })
  scoreKill(scoreboard, kill)
  delayWarden(wardenClock)
  if (room.robots.length === 0)
    emit({ type: 'room-cleared', bonus: scoreClearedRoom(scoreboard, room.robotsAtStart) })
}

/** One tick in a room: everything moves, and then whatever touches is hit. */
export function stepFight(fight: Fight, inputs: readonly Input[]): void {
  const { actors: room, lives } = fight
  lives.forEach((life, player) => {
    life.update(TICK_MS)
    if (isOnField(life)) stepPlayer(fight, player, inputs[player])
  })
  stepRobots(fight, room, fight.random)
  if (room.warden) stepWarden(fight, room.warden, room.level)
  else if (!room.everyoneDown) fight.wardenClock.update(TICK_MS)
  stepShots(fight)

  const hits = findHits(fight)
  for (const kill of hits.kills) destroy(fight, kill)
  for (const player of hits.players) lives[player].die()
}

/** The door that a player has gone through, if one has. */
export function doorTaken(arena: Pick<Arena, 'players' | 'lives'>): Side | undefined {
  for (const player of playersOnField(arena)) {
    const side = sidePassed(player, THRESHOLD)
    if (side) return side
  }
  return undefined
}
