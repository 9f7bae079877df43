import type { Side } from '@retro/seeded-maze'
import type { Heading, Point, Reach } from './geometry.js'
import type { RobotKind } from './robot-kinds.js'
import { px } from './units.js'

/** A pixel less than the sprite all round, so that a near miss looks like one. */
export const PLAYER_REACH: Reach = { x: px(3), y: px(7) }
export const ROBOT_REACH: Reach = { x: px(4), y: px(5.5) }
export const SHOT_REACH: Reach = { x: px(1), y: px(1) }
export const WARDEN_REACH: Reach = { x: px(4), y: px(4) }

export interface Player extends Point {
  facing: Heading
  pose: 'stand' | 'walk' | 'aim'
  /** Ticks until the gun can fire again. */
  reload: number
  score: number
}

export interface Robot extends Point {
  id: number
  kind: RobotKind
  /** Where it stands when the room starts, or starts again. */
  home: Point
  axis: 'x' | 'y'
  /** Ticks until it changes axis of its own accord. */
  patience: number
  reload: number
  walking: boolean
}

export interface Shot extends Point {
  heading: Heading
  speed: number
  side: 'player' | 'robot'
  /** A player's number or a robot's id. */
  owner: number
}

export interface Warden extends Point {
  /** The point under it, which does the chasing while the body bounces. */
  ground: Point
  age: number
}

/** A room of the endless maze, and the door by which the players came in. */
export interface Place {
  x: number
  y: number
  entry: Side
}

export interface Room {
  level: number
  robots: Robot[]
  robotsAtStart: number
  shots: Shot[]
  warden: Warden | null
  robotsAwake: boolean
  robotsMayFire: boolean
  /** Everyone is down, and the room is about to start again. */
  deserted: boolean
}

export type Stage = 'room' | 'scroll' | 'lock' | 'tally' | 'done'

/** The part of a run that is plain data. The rest lives in the libraries' objects. */
export interface RunState {
  tick: number
  stage: Stage
  /** The tick at which the stage began. */
  stageSince: number
  /** From 1. The score table calls it the wave. */
  sector: number
  /** Rooms left behind in this sector, and how many of them were cleared. */
  roomsPassed: number
  roomsCleared: number
  wardenEarly: boolean
  /** The scores are final, though the last tally may still be counting. */
  over: boolean
  players: Player[]
  /** Each player's input code in the tick before, to tell a press from a hold. */
  held: number[]
  place: Place
  previousPlace: Place
  room: Room
}
