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
export { TallyCounter } from './tally-counter.js'
export type {
  BonusEvent,
  CountEvent,
  TallyCounterOptions,
  TallyCounterSnapshot,
  TallyPhase,
  TallyTiming,
} from './tally-counter-types.js'
