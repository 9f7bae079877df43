import type { Random, Side } from '@retro/seeded-maze'
import { IDLE } from '../common/input.js'
import type { ShellState } from '../shell/shell.js'
import type { Actors, Player, Robot } from './actors.js'
import { type Earnings, noEarnings } from './earnings.js'
import { OUTWARD } from './layout.js'

/** A room of the endless maze, and the door by which the players came in. */
export interface Place {
  x: number
  y: number
  entry: Side
}

export interface Room extends Actors {
  level: number
  robotsAtStart: number
  robotsAwake: boolean
  robotsMayFire: boolean
  /** The room is about to start again. */
  everyoneDown: boolean
}

export type Cue = 'wake-robots' | 'open-fire' | 'restart-room' | 'end-scroll' | 'end-tally'

/** The part of a run that is plain data. The rest lives in the libraries' objects. */
export interface RunState extends ShellState<'room' | 'scroll'> {
  /** Rooms left behind in this wave, and how many of them were cleared. */
  roomsPassed: number
  roomsCleared: number
  players: Player[]
  /** For each player: where their points came from, and the last wave that they played in. */
  earnings: Earnings[]
  earningsBeforeWave: Earnings[]
  lastWaves: number[]
  place: Place
  previousPlace: Place
  room: Room
}

export function roomWith(robots: Robot[], level: number, robotsAtStart = robots.length): Room {
  return {
    level,
    robots,
    robotsAtStart,
    shots: [],
    warden: null,
    robotsAwake: false,
    robotsMayFire: false,
    everyoneDown: false,
  }
}

export function firstState(players: number, random: Random): RunState {
  const place: Place = { x: random.int(256), y: random.int(256), entry: 'west' }
  return {
    tick: 0,
    stage: 'room',
    stageSince: 0,
    wave: 1,
    roomsPassed: 0,
    roomsCleared: 0,
    wardenEarly: false,
    over: false,
    players: Array.from({ length: players }, () => ({
      x: 0,
      y: 0,
      facing: OUTWARD.east,
      pose: 'stand',
      reload: 0,
      score: 0,
    })),
    earnings: Array.from({ length: players }, noEarnings),
    earningsBeforeWave: Array.from({ length: players }, noEarnings),
    lastWaves: Array.from({ length: players }, () => 1),
    previousInputs: Array.from({ length: players }, () => IDLE.code),
    place,
    previousPlace: place,
    room: roomWith([], 0),
  }
}
