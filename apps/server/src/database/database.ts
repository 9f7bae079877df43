import type { RankStore } from '@retro/highscores/leaderboard'
import type { Counter } from './counter.js'

/** All that differs between SQLite and Redis. */
export interface Database {
  /** Where it is, with no password. */
  place: string
  ranks: RankStore
  /** Its counts last for so many seconds. On Redis, all processes share them. */
  counter(name: string, seconds: number): Counter
  /** Writes the boards and the bans, as they are at one moment, to a file that does not exist yet. */
  backUp(file: string): Promise<void>
  /** Replaces them with a backup's, all at once or not at all. */
  restore(file: string): Promise<void>
  close(): void
}
