import { checkString, fail, readList, show } from '@retro/core'
import { within } from '../../common/within.js'
import { checkId, fromStoredId, toStoredId } from '../ids.js'
import { type Leaderboard, settingsByBoard } from '../leaderboard.js'
import { storeError } from '../store-error.js'
import { MOVE_TIMEOUT } from '../stores/mover.js'
import { checkRules, checkStore, type RankStore } from '../stores/store.js'
import { readPage, writePage } from './page.js'

/** What `readBoard` gives. */
export interface BoardPage {
  /** One line of JSON, for `stageBoard`. It ends with the player who takes it past 500 players or a million characters. */
  page: string
  /** Pass it to get the next page. Undefined after the last. */
  cursor: string | undefined
}

const ask = <Result>(board: string, call: Promise<Result>): Promise<Result> =>
  within(MOVE_TIMEOUT, call, (cause) => storeError(board, cause))

/** How far the restore `id` has come: the number of its next page, or to its end. */
const progressOf = (id: string, next: number | 'end'): string => `${next} ${toStoredId('id', id)}`

/**
 * Reads all that is stored of a board, a page at a time, for a backup or another store. Scores may come in
 * meanwhile: each player's rows and submit ids are read together, and nobody who was there throughout is missed.
 */
export async function readBoard(store: RankStore, name: string, cursor?: string): Promise<BoardPage> {
  const [, count = 0, inner] =
    cursor === undefined
      ? []
      : (/^(\d+) (.+)$/s.exec(checkString('cursor', cursor)) ??
        fail('cursor', 'from readBoard', cursor, true))
  const { part, cursor: next } = await ask(
    name,
    checkStore(store).mover.read(toStoredId('name', name), inner),
  )
  const number = Number(count)
  return {
    page: writePage({ board: name, number, isLast: next === undefined, ...part }),
    cursor: next === undefined ? next : `${number + 1} ${next}`,
  }
}

/**
 * Adds a page to a hidden copy of its board, and resolves to the board's name. `id` is new for each restore. Pages
 * must come in order, and the latest may come again. A first page replaces any copy that another restore has left.
 */
export async function stageBoard(store: RankStore, id: string, page: string): Promise<string> {
  const { board, number, isLast, ...part } = readPage(page)
  const step = {
    from: number === 0 ? undefined : progressOf(id, number),
    to: progressOf(id, isLast ? 'end' : number + 1),
  }
  if (await ask(board, checkStore(store).mover.stage(toStoredId('board', board), step, part))) return board
  throw new RangeError(`page ${number} of ${show(board)} is out of order, or another restore has begun`)
}

/**
 * Replaces these boards with the copies that the restore `id` has staged: all of them or, if one is not whole, none.
 * Give a `Leaderboard` for a name to refuse a copy with other rules. A Redis cluster takes one board at a time.
 */
export async function swapBoards(
  store: RankStore,
  id: string,
  boards: readonly (string | Leaderboard)[],
): Promise<void> {
  const { mover } = checkStore(store)
  const restored = progressOf(id, 'end')
  const names = readList('boards', boards, (where, board) =>
    checkId(where, typeof board === 'string' ? board : board?.name),
  )
  for (const [index, board] of boards.entries()) {
    if (typeof board === 'string') continue
    const settings = settingsByBoard.get(board) ?? fail(`boards[${index}]`, 'a name or a Leaderboard', board)
    const staged = await ask(board.name, mover.stagedRules(settings.name))
    try {
      if (staged) checkRules(staged, settings)
    } catch (error) {
      throw new RangeError(`the copy of ${show(board.name)} does not fit: ${(error as Error).message}`)
    }
  }
  if (names.length === 0) return
  const stored = [...new Set(names)].map((name) => toStoredId('name', name))
  const missing = await ask(names.join(', '), mover.swap(stored, restored))
  if (missing !== undefined)
    throw new RangeError(`this restore has not staged all of ${show(fromStoredId(missing))}`)
}

/** Deletes the staged copies of these boards, as after a restore that failed. */
export async function unstageBoards(store: RankStore, names: readonly string[]): Promise<void> {
  const { mover } = checkStore(store)
  for (const name of readList('names', names, checkId))
    await ask(name, mover.unstage(toStoredId('name', name)))
}
