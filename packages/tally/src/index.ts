export { type BattleCityTank, battleCity } from './battle-city.js'
export { Combo, type ComboEnd, type ComboOptions, type ComboSnapshot } from './combo.js'
export type { TallyCounterSnapshot } from './counter.js'
export type { TallyRow } from './read-rows.js'
export {
  type LineOptions,
  type ScoreSheet,
  type ScoreSheetOptions,
  type SheetLine,
  scoreSheet,
} from './score-sheet.js'
export { SheetCounter, type SheetCounterOptions, type SheetPhase } from './sheet-counter.js'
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
export type { TallyTiming } from './timing.js'
