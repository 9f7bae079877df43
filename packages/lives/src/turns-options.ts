import type { SpawnEvent } from './life-manager.js'
import type { LifeRules } from './rules.js'

/** What the callbacks of `Turns` get. */
export interface PlayerEvent {
  /** Numbered from 0. */
  player: number
}

/** Options of `Turns`. The rules apply to each player. */
export interface TurnsOptions extends LifeRules {
  /** How many take turns, up to 10,000. It is fixed at construction. Default: 2. */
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
  /** The state has become `'offered'`: play waits for this player to continue. */
  onContinueOffer?: (event: PlayerEvent) => void
  /** A player's protection has run out. */
  onVulnerable?: (event: PlayerEvent) => void
  /** Follows the last player's `onGameOver`. */
  onAllOut?: () => void
}
