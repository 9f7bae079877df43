export { type BattleCityTank, battleCity } from './battle-city.js'
export type { TallyRow } from './read-rows.js'
export {
  type RecordOptions,
  type ResultOptions,
  Tally,
  type TallyOptions,
  type TallyResult,
  type TallySnapshot,
  type TallyType,
} from './tally.js'
export { TallyCounter, type TallyPhase } from './tally-counter.js'
export type { BonusEvent, CountEvent, TallyCounterOptions } from './tally-counter-options.js'
export type { TallyCounterSnapshot } from './tally-counter-snapshot.js'
export type { TallyTiming } from './timing.js'
