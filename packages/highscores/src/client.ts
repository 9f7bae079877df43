export { connect } from './leaderboard/client/connect.js'
export type { OnlineBoard } from './leaderboard/client/online-board.js'
export type * from './leaderboard/client/types.js'
export type {
  AroundOptions,
  FullEntry,
  Period,
  PeriodOptions,
  RankedEntry,
  RankedPage,
  ScoreFields,
  Standing,
  Standings,
  TopOptions,
} from './leaderboard/types.js'
