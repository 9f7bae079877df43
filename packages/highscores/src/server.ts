export { leaderboardHandler } from './http/server/handler.js'
export { Refusal, type RefusalOptions } from './http/server/refusal.js'
export type * from './http/server/types.js'
