import type { LeaderboardOptions } from '@retro/highscores/leaderboard'
import type { BoardName } from '@retro/rules'

export const BOARDS: (Omit<LeaderboardOptions, 'store'> & { name: BoardName })[] = [
  { name: 'daily', periods: ['day'], history: 30 },
  { name: 'heist', periods: ['all', 'week'], history: 4 },
]
