import type { RankStore } from '@retro/highscores/leaderboard'
import type { Storage } from '../../store.js'

export interface Database extends Storage {
  kind: 'SQLite' | 'Redis'
  /** Lends the boards as they are at one moment, for `readBoard`. */
  atOneMoment?(work: (ranks: RankStore) => Promise<void>): Promise<void>
  /** Replaces the boards and the bans with those of a copy of this kind of database, all at once or not at all. */
  restoreCopy(file: string): Promise<void>
  close(): void
}
