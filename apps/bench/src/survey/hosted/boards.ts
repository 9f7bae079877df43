import { replayed, type ServerConfig } from '@retro/server'
import { COUNTER_RULES } from '../counter-game.js'
import { sizesAround } from '../time-probes.js'

export const USUAL_CROWD = 200
/** So that the probes, which all come from one address, meet no limit. */
export const PLAYERS_PER_ADDRESS = 1e6

export default {
  shareData: true,
  boards: [
    { name: 'checked', periods: ['all', 'week'], accept: replayed(COUNTER_RULES, { options: () => true }) },
    // Each is named for how many players it gets.
    ...sizesAround(USUAL_CROWD).map((players) => ({
      name: `${players}`,
      periods: ['all', 'week'] as const,
      accept: ({ score }: { score: number }) => ({ score }),
    })),
  ],
} satisfies ServerConfig
