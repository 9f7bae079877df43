// The steps of a backup and of a restore. Nothing is held between them, as a Durable Object may be evicted.
import {
  type BoardPage,
  type Leaderboard,
  memoryRanks,
  readBoard,
  stageBoard,
  swapBoards,
  unstageBoards,
} from '@retro/highscores/leaderboard'
import type { Store } from '../store.js'

const everyBoard = ({ boards, bans }: Store): Leaderboard[] => [...boards, bans]

/** The names of the boards, with that of the bans. */
async function names(store: Store): Promise<string[]> {
  return everyBoard(store).map(({ name }) => name)
}

/** Not by `top`, which would miss a board whose scores are all in past periods. */
async function isEmpty({ ranks, boards, bans }: Store): Promise<boolean> {
  for (const { name } of boards) {
    const [own, blank] = await Promise.all([readBoard(ranks, name), readBoard(memoryRanks(), name)])
    if (own.page !== blank.page) return false
  }
  return (await bans.top()).total === 0
}

/** JSON turns an undefined cursor into null. */
function readPage({ ranks }: Store, name: string, cursor?: string | null): Promise<BoardPage> {
  return readBoard(ranks, name, cursor ?? undefined)
}

function stagePage({ ranks }: Store, id: string, page: string): Promise<string> {
  return stageBoard(ranks, id, page)
}

function swap(store: Store, id: string, staged: string[]): Promise<void> {
  return swapBoards(
    store.ranks,
    id,
    everyBoard(store).filter(({ name }) => staged.includes(name)),
  )
}

function unstage({ ranks }: Store, staged: string[]): Promise<void> {
  return unstageBoards(ranks, staged)
}

/** To take any of these twice is harmless. */
export const MOVING = { names, isEmpty, readPage, stagePage, swap, unstage }
