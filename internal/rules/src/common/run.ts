import type { UpgradeId } from '../heist/content/upgrades.js'
import type { GameEvent } from './events.js'
import type { Input } from './input.js'

export interface RunOptions {
  seed: string
  players: number
  /** A zombie plays: it has no lives to lose and earns no points. */
  attract?: boolean
  /** Heist only: the player's public id. What the robots do depends on it, but floors, locks and offers do not. */
  player?: string
  /** Heist only: the floor and the upgrades to start from, with a score of 0. */
  continued?: { floor: number; upgrades: UpgradeId[] }
}

/** One game under any rules, as recording and replaying see it. The same options and inputs give the same game. */
export interface Run<Snapshot = unknown> {
  /** The number that its recording carries. */
  readonly rules: number
  readonly options: RunOptions
  readonly state: { tick: number; wave: number; over: boolean }
  readonly scores: number[]
  /** Advances one tick, with one input for each player, and returns what happened. */
  step(inputs: readonly Input[]): GameEvent[]
  /** The whole run as plain data, which later ticks do not alter. */
  snapshot(): Snapshot
  /** Goes back to a snapshot of a run with the same options. */
  restore(snapshot: Snapshot): void
}
