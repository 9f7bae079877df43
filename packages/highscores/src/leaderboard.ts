export type { CalendarOptions, CalendarPeriod, DatedPeriod, Season } from './calendar/types.js'
export { Leaderboard } from './leaderboard/leaderboard.js'
export {
  type BoardPage,
  readBoard,
  stageBoard,
  swapBoards,
  unstageBoards,
} from './leaderboard/moving/move-boards.js'
export { memoryRanks } from './leaderboard/stores/memory/memory-ranks.js'
export type { RankStore } from './leaderboard/stores/store.js'
export type * from './leaderboard/types.js'
