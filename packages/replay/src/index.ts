export { type CheckOptions, checkRules } from './check/check-rules.js'
export { atan2, cos, exp, hypot, log, pow, sin, tan } from './maths.js'
export { Playback } from './playback.js'
export { Recorder } from './recorder.js'
export type { Replay } from './replay.js'
export { ReplayError, type ReplayErrorCode } from './replay-error.js'
export { replayOf } from './replay-of.js'
export {
  defineRules,
  type Game,
  type InputOf,
  type InputShape,
  type Result,
  type Rules,
  type RulesDefinition,
  type Setup,
} from './rules.js'
export { verify } from './verify.js'
