export { Leaderboard } from './leaderboard/leaderboard.js'
export { memoryRanks } from './leaderboard/stores/memory/memory-ranks.js'
export type { RankStore } from './leaderboard/stores/store.js'
export type * from './leaderboard/types.js'
