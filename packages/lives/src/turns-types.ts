import type { FieldSnapshot } from './field.js'
import type { SpawnEvent } from './life-manager.js'
import type { LifeRules } from './rules.js'
import type { Stock } from './stock.js'

/** What the callbacks of `Turns` get. */
export interface PlayerEvent {
  /** Numbered from 0. */
  player: number
}

/** Options of `Turns`. The rules apply to each player. */
export interface TurnsOptions extends LifeRules {
  /** How many take turns, up to 10,000. Default: 2. */
  players?: number
  /** `update` holds a spawn back until this returns true. It is asked after `onTurn`. Default: always true. */
  canSpawn?: (event: PlayerEvent) => boolean
  /** Runs at the start and at each change of player, before the spawn. */
  onTurn?: (event: PlayerEvent) => void
  /** A player or a zombie enters the field. */
  onSpawn?: (event: PlayerEvent & SpawnEvent) => void
  /** A player or a zombie has died. */
  onDeath?: (event: PlayerEvent) => void
  /** A player has run out of lives. */
  onGameOver?: (event: PlayerEvent) => void
  /** One life has been added. */
  onExtraLife?: (event: PlayerEvent) => void
  /** Follows the last player's `onGameOver`. */
  onAllOut?: () => void
}

export interface Player extends Stock {
  /** Whether they have had their game over. */
  out: boolean
}

/** What comes next between two lives: nothing yet, a game over or change of turn, or the spawn. */
export type Step = 'none' | 'pass' | 'spawn'

/** The saved state of `Turns`. */
export interface TurnsSnapshot extends FieldSnapshot {
  version: 1
  players: Player[]
  /** Null until the first turn. */
  current: number | null
  step: Step
}
