import type { ClassicEvent } from './classic/events.js'
import type { Input } from './common/input.js'
import type { HeistEvent } from './heist/events.js'
import type { HeistOptions } from './heist/options.js'

/** What either mode takes. Classic ignores Heist's own. */
export type RunOptions = HeistOptions

/** What happened in a tick, for the view and the sound to dress up. Each `type` has one shape. */
export type GameEvent = ClassicEvent | HeistEvent

/** One game under any rules, as recording and replaying see it. The same options and inputs give the same game. */
export interface Run<Snapshot = unknown> {
  /** The name that its recording carries. */
  readonly rules: string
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
