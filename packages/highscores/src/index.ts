export { HighScores } from './high-scores.js'
export { parseScores } from './import/parse-scores.js'
export {
  InitialsPicker,
  type InitialsPickerOptions,
  type InitialsPickerSnapshot,
} from './initials-picker.js'
export { memory } from './memory.js'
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
} from './types.js'
