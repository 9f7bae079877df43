import { neighbour, OPPOSITE, type Side } from '@retro/seeded-maze'
import { copy } from '../common/copy.js'
import type { Input } from '../common/input.js'
import type { ClassicRun } from './classic-run.js'
import { levelFor } from './difficulty.js'
import { doorTaken, stepFight } from './fight.js'
import { layoutOf, standAtDoor } from './layout.js'
import { placeRobots } from './place-robots.js'
import { isOnField } from './players.js'
import { lockPointsPerSecond } from './scoring.js'
import { type Cue, type Room, roomWith } from './state.js'
import { tauntFor } from './taunts.js'
import { wardenDelay } from './warden.js'

export const ROOMS_PER_WAVE = 3
export const RESPAWN_MS = 1500
export const SCROLL_MS = 700
const ROBOTS_WAKE_MS = 900
const HOLD_FIRE_MS = 2000
const ENTRY_PROTECTION_MS = 1250
/** The demo goes round these levels, which show every kind of robot. */
const ATTRACT_LEVELS = [3, 5, 2, 6]

function enterRoom(run: ClassicRun, room: Room): void {
  run.state.room = room
  run.enter('room')
  run.cues.after(ROBOTS_WAKE_MS, 'wake-robots')
  run.cues.after(HOLD_FIRE_MS, 'open-fire')
  run.wardenClock.reset(wardenDelay(room.level, run.state.wardenEarly))
  for (const lives of run.lives) lives.protect(ENTRY_PROTECTION_MS)
  run.emit({ type: 'room-started' })
}

export function beginRoom(run: ClassicRun): void {
  const { wave, roomsPassed, place } = run.state
  const level = run.options.attract
    ? ATTRACT_LEVELS[roomsPassed % ATTRACT_LEVELS.length]
    : levelFor(Math.max(...run.scores), wave)
  enterRoom(run, roomWith(placeRobots(run.layout.plan.maze, place.entry, level, run.random), level))
}

/** The same room again, with the robots that survived back in their places. */
function restartRoom(run: ClassicRun): void {
  const { robots, level, robotsAtStart } = run.state.room
  for (const robot of robots) Object.assign(robot, robot.home)
  enterRoom(run, roomWith(robots, level, robotsAtStart))
}

export function stepRoom(run: ClassicRun, inputs: readonly Input[]): void {
  const { fight } = run
  const room = fight.actors
  stepFight(fight, inputs)
  if (!room.everyoneDown && !run.lives.some(isOnField)) {
    room.everyoneDown = true
    run.cues.after(RESPAWN_MS, 'restart-room')
  }
  const door = doorTaken(fight)
  if (door) leaveRoom(run, door)
}

function leaveRoom(run: ClassicRun, door: Side): void {
  const { state } = run
  const fled = state.room.robots.length > 0
  run.emit({
    type: 'room-left',
    fled,
    taunt: tauntFor(state.wave * ROOMS_PER_WAVE + state.roomsPassed, fled),
  })
  state.roomsPassed++
  if (!fled) state.roomsCleared++

  state.previousPlace = state.place
  state.place = { ...neighbour(state.place, door), entry: OPPOSITE[door] }
  state.room = roomWith([], state.room.level)
  run.layout = layoutOf(state.place)
  run.lives.forEach((lives, player) => {
    standAtDoor(state.players, player, state.place.entry)
    // A partner who was between lives comes along.
    lives.next()
  })
  run.enter('scroll')
  run.cues.after(SCROLL_MS, 'end-scroll')
}

function endTally(run: ClassicRun): void {
  const { state } = run
  if (state.over) {
    state.stage = 'done'
    return
  }
  state.wave++
  state.lastWaves = state.lastWaves.map((last, player) =>
    run.lives[player].remaining > 0 ? state.wave : last,
  )
  state.earningsBeforeWave = copy(state.earnings)
  state.roomsPassed = 0
  state.roomsCleared = 0
  run.kills.reset()
  beginRoom(run)
}

export const CUES: Record<Cue, (run: ClassicRun) => void> = {
  'wake-robots': ({ state }) => {
    state.room.robotsAwake = true
  },
  'open-fire': ({ state }) => {
    state.room.robotsMayFire = true
  },
  'restart-room': (run) => {
    for (const lives of run.lives) lives.next()
    if (run.lives.some(isOnField)) restartRoom(run)
    else run.endGame()
  },
  'end-scroll': (run) => {
    // The demo stays in the rooms, where the title can be read over it.
    if (run.state.roomsPassed < ROOMS_PER_WAVE || run.options.attract) beginRoom(run)
    else run.beginLock(run.makePuzzle(), run.whoIsAlive(), lockPointsPerSecond(run.state.roomsCleared))
  },
  'end-tally': endTally,
}
