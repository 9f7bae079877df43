import type { Recording } from '@retro/rules'

/** A run to race. */
export interface Rival {
  name: string
  recording: Recording
}

/** The run that a player races, and how theirs compares. */
export interface RivalResult {
  /** As on their row, or `YOUR BEST`. */
  name: string
  /** What their whole run scored. */
  score: number
  /** The player's points less theirs. A race is won with more than 0. */
  points: number
}

/** A race that is under way. Its `points` are against the ghost's at this point of its run. */
export interface Rivalry extends RivalResult {
  /** How much sooner the player finished the last floor that both cleared. Null until there is one. */
  seconds: number | null
  /** The rival's run ended before this point of the player's. */
  isOut: boolean
}
