import type { Point } from './geometry.js'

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

export type Emit<Event> = (event: Event) => void
