import type { RankStore } from '@retro/highscores/leaderboard'
import type { RateLimiterAbstract } from 'rate-limiter-flexible'

/** All that differs between SQLite and Redis. */
export interface Database {
  /** Where it is, with no password. */
  place: string
  ranks: RankStore
  /** Allows each key so many `points` in each `duration` of seconds. */
  limiter(options: { keyPrefix: string; points: number; duration: number }): RateLimiterAbstract
  /** Writes the boards and the bans, as they are at one moment, to a file that does not exist yet. */
  backUp(file: string): Promise<void>
  /** Replaces them with a backup's, all at once or not at all. */
  restore(file: string): Promise<void>
  close(): void
}
