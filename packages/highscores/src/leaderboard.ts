export { Leaderboard } from './ranks/leaderboard.js'
export { memoryRanks } from './ranks/memory/memory-ranks.js'
export type { RankStore } from './ranks/store.js'
export type * from './ranks/types.js'
