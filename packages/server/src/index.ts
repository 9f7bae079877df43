export {
  type AcceptedScore,
  type NameClaim,
  Refusal,
  type RefusalOptions,
  type ScoreClaim,
} from '@retro/highscores/server'
export type { BoardConfig, ServerConfig } from './config.js'
export { type ReplayedOptions, replayed } from './replayed.js'
