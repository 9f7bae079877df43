import type { ShellOptions } from '../shell/shell.js'
import type { UpgradeId } from './content/upgrades.js'

export interface HeistOptions extends ShellOptions {
  /** The player's public id. What the robots do depends on it, but floors, locks and offers do not. */
  player?: string
  /** The floor and the upgrades to start from, with a score of 0. */
  continued?: { floor: number; upgrades: UpgradeId[] }
}
