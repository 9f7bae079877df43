export { periodAt } from './calendar/period-at.js'
export { type Streak, streak } from './calendar/streak.js'
export type * from './calendar/types.js'
export type {
  HighScoresOptions,
  ImportedScore,
  ImportResult,
  NewScore,
  SaveResult,
  ScoreEntry,
  ScoreOrder,
  ScoreProblem,
  ScoreStorage,
  ScoreTies,
  SubmitResult,
} from './common/types.js'
export { parseScores } from './import/parse-scores.js'
export { memory } from './stores/memory.js'
export { HighScores } from './table/high-scores.js'
export {
  InitialsPicker,
  type InitialsPickerOptions,
  type InitialsPickerSnapshot,
} from './table/initials-picker.js'
