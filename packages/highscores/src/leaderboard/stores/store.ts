// What a Leaderboard asks of its store. All text is checked, and holds no control character or half surrogate.
// A store never sees a score, only its `key`: the score, negated if the highest is best. So the lowest key wins.
import { fail } from '@retro/core'
import type { PeriodNumbers } from '../periods.js'
import type { Period } from '../types.js'
import type { Mover } from './mover.js'
import { byMerit, type Merit, type Row } from './position.js'

export const DEFAULT_HISTORY = 30
/** A stamp is the store's own time in ms, times this, so that it can rise within one ms. */
export const STAMPS_A_MS = 1000

/** Where leaderboards are kept: `memoryRanks()`, `sqliteRanks(database)`, `redisRanks(client)` or `durableRanks(storage)`. */
export interface RankStore {
  /** For `Leaderboard` to call. What it takes and gives may change in any release. */
  open(board: BoardSettings): (today: Today) => BoardStore
  /** For `readBoard` and the like to call. It may change too. */
  readonly mover: Mover
}

export function checkStore(store: RankStore): RankStore {
  const wanted = 'from memoryRanks, sqliteRanks, redisRanks or durableRanks'
  return typeof store?.open === 'function' ? store : fail('store', wanted, store)
}

/** The date by the caller's clock, which may be wrong. */
export interface Today extends PeriodNumbers {
  utcDay: number
}

export interface BoardSettings {
  name: string
  /** What must never change once the board has a score, as one line of text. */
  rules: string
  /** The same for its seasons, once it has one. Empty if it is opened with none. */
  season: string
  keep: 'best' | 'latest' | 'sum'
  sharesTies: boolean
  /** Only these expire, so that a tool which opens the board with fewer deletes none of the others. */
  kinds: readonly Period[]
  /** If it is given, a submit stores it. Otherwise the stored one holds. */
  history: number | undefined
  timeout: number
}

export interface Submission extends Omit<Row, 'sequence'> {
  /** JSON. */
  data: string | undefined
  /** The store passes over any that has expired. */
  periods: readonly string[]
  /** What `begin` gave, or undefined for a direct submit. */
  known: number | undefined
  /**
   * The submit's id, and the current span of time. The receipt is filed under `heldUntil`. If that is a later span,
   * the player's other receipts in later spans move to the current one, so that only their newest is held.
   */
  receipt: { id: string; span: number; heldUntil: number } | undefined
}

export interface Placing {
  period: string
  rank: number
  key: number
  total: number
  improved: boolean
}

export interface RankedRow {
  rank: number
  row: Row
}

export interface FullRow extends RankedRow {
  data: string | undefined
}

export interface RowPage {
  rows: RankedRow[]
  total: number
}

/** A counted id's placings, or that the player has been removed since, or the last stamp that the score comes after. */
export type Start = Placing[] | 'removed' | number

/** A sum would not be finite, a direct submit's id has had another score, or the player has been removed since. */
export type Unranked = 'overflow' | 'reused' | 'removed'

/**
 * Each call is atomic, and calls take effect in the order in which they are made.
 *
 * `remove` and `rename` leave a mark with a rising stamp, and `remove` one for each of the player's submit ids. A
 * submit yields to a mark whose stamp is above its `known`. An `age`, in ms, is held against the store's own clock.
 */
export interface BoardStore {
  begin(player: string, id: string | undefined, age: number): Promise<Start>
  submit(submission: Submission): Promise<Placing[] | Unranked>
  top(period: string, offset: number, limit: number): Promise<RowPage>
  around(period: string, player: string, distance: number): Promise<RowPage>
  /** No player is listed twice. */
  among(period: string, players: readonly string[]): Promise<RowPage>
  get(period: string, player: string): Promise<FullRow | null>
  rankOf(period: string, merit: Merit): Promise<number>
  rename(player: string, name: string): Promise<unknown>
  remove(player: string): Promise<unknown>
  /** Leaves no mark, and keeps the receipts. */
  removeRow(period: string, player: string): Promise<unknown>
  /** Deletes what has expired, and gives the history that it went by. */
  expire(): Promise<number>
  clear(): Promise<unknown>
}

/** Throws if a board is opened with other rules than it has. Those that are empty have not been fixed yet. */
export function checkRules(
  stored: Pick<BoardSettings, 'rules' | 'season'>,
  { rules, season }: BoardSettings,
): void {
  if (stored.rules && stored.rules !== rules)
    throw new Error(
      `its order, keep and timeZone are "${stored.rules}", not "${rules}": use those, or another name`,
    )
  if (stored.season && season && stored.season !== season)
    throw new Error(`its season is "${stored.season}", not "${season}": use that, or another name`)
}

export function laterFormat(version: unknown): Error {
  return new Error(`it is stored in format ${version}, which needs a later @retro/highscores`)
}

/** Ranks a run of neighbouring rows, given how many rows are ahead of the first and that row's own rank. */
export function rankRun(
  rows: readonly Row[],
  offset: number,
  firstRank: number,
  sharesTies: boolean,
): RankedRow[] {
  let rank = firstRank
  return rows.map((row, index) => {
    if (index > 0 && !(sharesTies && byMerit(row, rows[index - 1]) === 0)) rank = offset + index + 1
    return { rank, row }
  })
}
