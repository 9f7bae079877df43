import { deepFreeze } from '@retro/core'
import type { TallyOptions } from './tally.js'
import type { TallyTiming } from './timing.js'

/** The four tanks of Battle City. */
export type BattleCityTank = 'basic' | 'fast' | 'power' | 'armor'

/** The NES game's tanks, rules and pace. Spread `rules` into a `Tally`, and give `timing` to a `TallyCounter`. */
export const battleCity: {
  /** The options of a `Tally`, all but `players`. */
  readonly rules: Readonly<Required<Omit<TallyOptions<BattleCityTank>, 'players'>>>
  /**
   * The `timing` of a `TallyCounter`, in ms. At 60 frames a second the screen lasts 295 frames, and 9 more for each
   * count.
   */
  readonly timing: Readonly<TallyTiming>
} = /* @__PURE__ */ deepFreeze({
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
  // 30, 9, 30, 40, 15 and 120 frames at 60 a second. A division here would keep bundlers from dropping it.
  timing: {
    leadIn: 500,
    count: 150,
    rowGap: 500,
    totals: 666.6666666666666,
    bonus: 250,
    hold: 2000,
    maxRow: Infinity,
  },
})
