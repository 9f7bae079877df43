// What a Leaderboard asks of its store. All text is checked, and holds no control character or half surrogate.
// A store never sees a score, only its `key`: the score, negated if the highest is best. So the lowest key wins.
// A period is `all` or `KIND:NUMBER`, such as `day:20819`.

/** Where leaderboards are kept: `memoryRanks()`, `sqliteRanks(database)` or `redisRanks(client)`. */
export interface RankStore {
  /** For `Leaderboard` to call. What it takes and gives may change in any release. */
  open(board: BoardSettings): BoardStore
}

export interface BoardSettings {
  name: string
  /** What must never change once the board has a score, as one line of text. */
  rules: string
  keep: 'best' | 'latest' | 'sum'
  sharesTies: boolean
  timeout: number
}

export interface Submission {
  player: string
  name: string
  key: number
  date: number
  /** JSON. */
  data: string | undefined
  periods: readonly string[]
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
  player: string
  name: string
  key: number
  date: number
}

export interface RowPage {
  rows: RankedRow[]
  total: number
}

export interface Expiry {
  /** The number of the oldest period to keep, for each kind that expires. */
  oldest: Record<string, number>
  /** The oldest span of receipts to keep. */
  span: number
}

/** Each call is atomic, and calls take effect in the order in which they are made. */
export interface BoardStore {
  /** Gives `'overflow'`, and changes nothing, if a sum would not be finite. */
  submit(submission: Submission): Promise<Placing[] | 'overflow'>
  recall(player: string, id: string): Promise<Placing[] | null>
  top(period: string, offset: number, limit: number): Promise<RowPage>
  around(period: string, player: string, distance: number): Promise<RowPage>
  /** No player is listed twice. */
  among(period: string, players: readonly string[]): Promise<RowPage>
  get(period: string, player: string): Promise<{ row: RankedRow; data: string | undefined } | null>
  rankOf(period: string, key: number): Promise<number>
  rename(player: string, name: string): Promise<unknown>
  remove(player: string): Promise<unknown>
  expire(expiry: Expiry): Promise<unknown>
  clear(): Promise<unknown>
}

export function otherRules(stored: string, { rules }: BoardSettings): Error {
  return new Error(`its order, keep and timeZone are "${stored}", not "${rules}": use those, or another name`)
}

export function laterFormat(version: unknown): Error {
  return new Error(`it is stored in format ${version}, which needs a later @retro/highscores`)
}

/** Ranks a run of neighbouring rows, given how many rows are ahead of the first and that row's own rank. */
export function rankRun(
  rows: readonly Omit<RankedRow, 'rank'>[],
  offset: number,
  firstRank: number,
  sharesTies: boolean,
): RankedRow[] {
  let rank = firstRank
  return rows.map(({ player, name, key, date }, index) => {
    if (index > 0 && !(sharesTies && key === rows[index - 1].key)) rank = offset + index + 1
    return { rank, player, name, key, date }
  })
}
