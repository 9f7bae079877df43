import type { HeistEvent } from '../heist/events.js'
import type { Point } from './geometry.js'
import type { RobotKind } from './robot-kinds.js'

/** What can happen under any rules. */
export type SharedEvent =
  | { type: 'shot-stopped'; at: Point }
  | { type: 'player-died'; at: Point; player: number }
  | { type: 'player-spawned'; player: number }
  | { type: 'extra-life'; player: number }
  | { type: 'warden-warning' }
  | { type: 'warden-entered' }
  | { type: 'lock-cursor' }
  | { type: 'lock-letter' }
  | { type: 'lock-hurry' }
  | { type: 'lock-wrong'; player: number }
  | { type: 'lock-cracked'; player: number; points: number }
  | { type: 'lock-timed-out' }
  | { type: 'tally-count' }
  | { type: 'tally-bonus'; player: number }
  | { type: 'game-over' }

export type ClassicEvent =
  | SharedEvent
  | { type: 'player-fired' }
  | { type: 'robot-fired'; kind: RobotKind }
  | { type: 'robot-destroyed'; at: Point; kind: RobotKind; by: number | null }
  | { type: 'shield-sparked'; at: Point }
  | { type: 'room-started' }
  | { type: 'room-cleared'; bonus: number }
  | { type: 'room-left'; taunt: string; fled: boolean }
  | { type: 'warden-bounced' }

/** What happened in a tick, for the view and the sound to dress up. Each `type` has one shape. */
export type GameEvent = ClassicEvent | HeistEvent

export type Emit<Event = ClassicEvent> = (event: Event) => void
