import type { Point } from './geometry.js'
import type { RobotKind } from './robot-kinds.js'

/** What happened in a tick, for the view and the sound to dress up. */
export type GameEvent =
  | { type: 'player-fired' }
  | { type: 'robot-fired'; kind: RobotKind }
  | { type: 'shot-stopped'; at: Point }
  | { type: 'robot-destroyed'; at: Point; kind: RobotKind; by: number | null }
  | { type: 'player-died'; at: Point; player: number }
  | { type: 'shield-sparked'; at: Point }
  | { type: 'player-spawned'; player: number }
  | { type: 'extra-life'; player: number }
  | { type: 'room-started' }
  | { type: 'room-cleared'; bonus: number }
  | { type: 'room-left'; taunt: string; fled: boolean }
  | { type: 'warden-warning' }
  | { type: 'warden-entered' }
  | { type: 'warden-bounced' }
  | { type: 'lock-cursor' }
  | { type: 'lock-letter' }
  | { type: 'lock-hurry' }
  | { type: 'lock-wrong'; player: number }
  | { type: 'lock-cracked'; player: number; points: number }
  | { type: 'lock-timed-out' }
  | { type: 'tally-count' }
  | { type: 'tally-bonus'; player: number }
  | { type: 'game-over' }

export type Emit = (event: GameEvent) => void
