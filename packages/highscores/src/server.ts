export { leaderboardHandler } from './leaderboard/server/handler.js'
export { Refusal, type RefusalOptions } from './leaderboard/server/refusal.js'
export type * from './leaderboard/server/types.js'
