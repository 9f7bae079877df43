import type { TallyOptions } from './tally.js'
import type { TallyTiming } from './tally-counter-types.js'

/** The four tanks of Battle City. */
export type BattleCityTank = 'basic' | 'fast' | 'power' | 'armor'

/** The NES game's tanks, rules and pace. Spread `rules` into a `Tally`, and give `timing` to a `TallyCounter`. */
export const battleCity: {
  readonly rules: Readonly<Required<Omit<TallyOptions<BattleCityTank>, 'players'>>>
  readonly timing: Readonly<TallyTiming>
} = {
  rules: {
    types: [
      { id: 'basic', points: 100 },
      { id: 'fast', points: 200 },
      { id: 'power', points: 300 },
      { id: 'armor', points: 400 },
    ],
    bonus: 1000,
    bonusNeeds: 'leader-alive',
    showEmptyRows: true,
  },
  // 30, 9, 30, 40, 15 and 120 frames at 60 a second.
  timing: { leadIn: 500, count: 150, rowGap: 500, totals: 2000 / 3, bonus: 250, hold: 2000 },
}
