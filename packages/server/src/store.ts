import { Leaderboard, type Period, type RankStore } from '@retro/highscores/leaderboard'
import { BANS, type Config } from './config.js'
import type { Counter } from './limits/counter.js'

/** All that differs between SQLite, Redis and a Durable Object. */
export interface Storage {
  /** Where it is, with no password. */
  place: string
  ranks: RankStore
  /** Its counts last for so many seconds. */
  counter(name: string, seconds: number): Counter
}

export interface Store extends Storage {
  boards: Leaderboard[]
  /** A board that is never served, with a row for each banned id. So bans are shared and backed up as scores are. */
  bans: Leaderboard
}

export function storeOn<Kept extends Storage>(storage: Kept, config: Config): Kept & Store {
  const store = storage.ranks
  return {
    ...storage,
    boards: config.boards.map((options) => new Leaderboard({ ...options, store })),
    bans: new Leaderboard({ name: BANS, store }),
  }
}

/** The player's name, if they have a row in a current period: any, or only of that kind. */
export async function nameOf(
  boards: Leaderboard[],
  player: string,
  only?: Period,
): Promise<string | undefined> {
  // One at a time, as each row that is found must be ranked, and on Cloudflare that costs.
  for (const board of boards) {
    for (const period of only ? [only] : board.periods) {
      const [entry] = (await board.among([player], { period })).entries
      if (entry) return entry.name
    }
  }
  return undefined
}
