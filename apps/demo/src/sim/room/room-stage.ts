import { neighbour, type Side } from '@retro/seeded-maze'
import { levelFor } from '../difficulty.js'
import type { Input } from '../input.js'
import { layoutOf, OPPOSITE, sidePassed } from '../layout.js'
import type { Run } from '../run.js'
import type { Robot, Room } from '../state.js'
import { tauntFor } from '../taunts.js'
import { px, TICK_MS } from '../units.js'
import { resolveCollisions } from './collisions.js'
import { placeRobots } from './place-robots.js'
import { isOnField, standAtDoor, stepPlayer } from './players.js'
import { stepRobots } from './robots.js'
import { stepShots } from './shots.js'
import { stepWarden, windWardenClock } from './warden.js'

export const ROOMS_PER_SECTOR = 3
export const RESPAWN_MS = 1500
export const SCROLL_MS = 700
const ROBOTS_WAKE_MS = 900
const HOLD_FIRE_MS = 2000
const ENTRY_PROTECTION_MS = 1250
/** A player is through a door when their centre is this close to its outer edge. */
const THRESHOLD = px(3)
/** The demo goes round these levels, which show every kind of robot. */
const ATTRACT_LEVELS = [3, 5, 2, 6]

export function roomWith(robots: Robot[], level: number, robotsAtStart = robots.length): Room {
  return {
    level,
    robots,
    robotsAtStart,
    shots: [],
    warden: null,
    robotsAwake: false,
    robotsMayFire: false,
    deserted: false,
  }
}

function startFight(run: Run, room: Room): void {
  run.state.room = room
  run.enter('room')
  run.cues.after(ROBOTS_WAKE_MS, 'wake-robots')
  run.cues.after(HOLD_FIRE_MS, 'open-fire')
  windWardenClock(run)
  for (const lives of run.lives) lives.protect(ENTRY_PROTECTION_MS)
  run.emit({ type: 'room-started' })
}

export function beginRoom(run: Run): void {
  const { sector, roomsPassed } = run.state
  const level = run.options.attract
    ? ATTRACT_LEVELS[roomsPassed % ATTRACT_LEVELS.length]
    : levelFor(Math.max(...run.scores), sector)
  startFight(run, roomWith(placeRobots(run, level), level))
}

/** The same room again, with the robots that survived back in their places. */
export function restartRoom(run: Run): void {
  const { robots, level, robotsAtStart } = run.state.room
  const survivors = robots.map((robot) => ({ ...robot, ...robot.home }))
  startFight(run, roomWith(survivors, level, robotsAtStart))
}

function leaveRoom(run: Run, side: Side): void {
  const { state } = run
  const fled = state.room.robots.length > 0
  run.emit({
    type: 'room-left',
    fled,
    taunt: tauntFor(state.sector * ROOMS_PER_SECTOR + state.roomsPassed, fled),
  })
  state.roomsPassed++
  if (!fled) state.roomsCleared++

  state.previousPlace = state.place
  state.place = { ...neighbour(state.place, side), entry: OPPOSITE[side] }
  state.room = roomWith([], state.room.level)
  run.layout = layoutOf(state.place)
  run.lives.forEach((lives, player) => {
    standAtDoor(run, player)
    // A partner who was between lives comes along.
    lives.next()
  })
  run.enter('scroll')
  run.cues.after(SCROLL_MS, 'end-scroll')
}

export function stepRoom(run: Run, inputs: readonly Input[]): void {
  const { players, room } = run.state
  run.lives.forEach((lives, player) => {
    lives.update(TICK_MS)
    if (isOnField(lives)) stepPlayer(run, player, inputs[player])
  })
  stepRobots(run)
  stepWarden(run)
  stepShots(run)
  resolveCollisions(run)

  if (!room.deserted && !run.lives.some(isOnField)) {
    room.deserted = true
    run.cues.after(RESPAWN_MS, 'restart-room')
  }
  for (let player = 0; player < players.length; player++) {
    const side = isOnField(run.lives[player]) && sidePassed(players[player], THRESHOLD)
    if (side) {
      leaveRoom(run, side)
      return
    }
  }
}
