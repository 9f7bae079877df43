import type { Heading, Point, Reach } from '../common/geometry.js'
import type { RobotKind } from '../common/robot-kinds.js'
import { px } from '../common/units.js'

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

/** Everything on the field but the players. */
export interface Actors {
  robots: Robot[]
  shots: Shot[]
  warden: Warden | null
}
