import type { LifeRules } from './rules.js'
import type { PlayerEvent } from './turns-options.js'

/** Options of `SharedLives`. `lives`, `maxLives` and `extraLives` are the team's; the times are each player's. */
export interface SharedLivesOptions extends Omit<LifeRules, 'attract' | 'continues'> {
  /** How many play, up to 100. It is fixed at construction. Default: 2. */
  players?: number
  /** The pool at the start, counting the lives in play. Default: 3, or `players` if that is more. */
  lives?: number
  /** A spawn is held back, and its life kept for it, until this returns true. Default: always true. */
  canSpawn?: (event: PlayerEvent) => boolean
  /** A player enters the field. */
  onSpawn?: (event: PlayerEvent) => void
  /** A player has died. */
  onDeath?: (event: PlayerEvent) => void
  /** A player's protection has run out. */
  onVulnerable?: (event: PlayerEvent) => void
  /** One life has been added to the pool. */
  onExtraLife?: () => void
  /** The pool is empty, and the wait after the last death is over. */
  onGameOver?: () => void
}
