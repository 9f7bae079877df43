export { connect } from './http/client/connect.js'
export type { OnlineBoard } from './http/client/online-board.js'
export type * from './http/client/types.js'
export type {
  AroundOptions,
  FullEntry,
  Period,
  PeriodOptions,
  RankedEntry,
  RankedPage,
  Standing,
  Standings,
  TopOptions,
} from './ranks/types.js'
