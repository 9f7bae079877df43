import type { CalendarOptions, CalendarPeriod } from '../calendar/types.js'
import type { ScoreOrder, ScoreTies } from '../common/types.js'
import type { RankStore } from './stores/store.js'

/** A stretch of time that has its own ranking. A week starts on Monday. */
export type Period = 'all' | CalendarPeriod

/** What a player's row holds: their `'best'` score, their `'latest'`, or the `'sum'` of them all. */
export type KeepRule = 'best' | 'latest' | 'sum'

/** What `new Leaderboard` takes. The first submit fixes `timeZone` and `dayStartsAt`, and the first to a season fixes `season`. */
export interface LeaderboardOptions extends CalendarOptions {
  /** Any text of 1 to 128 characters. One store holds many boards. */
  name: string
  /** `memoryRanks()`, `sqliteRanks(database)`, `redisRanks(client)` or `durableRanks(storage)`. */
  store: RankStore
  /** Default: `'highest'`. Fixed by the board's first submit. */
  order?: ScoreOrder
  /** Default: `'best'`. Fixed by the board's first submit. */
  keep?: KeepRule
  /**
   * Default: `'first'`. Either way, of equal scores the one that the store got first is listed first. Rows share a rank
   * only if their tie-breaks are equal too.
   */
  ties?: ScoreTies
  /** Which `tieBreak` wins among equal scores. Not with `keep: 'sum'`. Default: none. Fixed by the board's first submit. */
  tieBreak?: ScoreOrder
  /** Every submit goes to each of these. Reads use the first unless told otherwise. Default: `['all']`. */
  periods?: readonly Period[]
  /**
   * How many finished periods of each kind stay readable. Older ones are deleted at the first submit of a day, and
   * `'all'` never is. A submit stores it. Default: the stored one, or 30 for a new board.
   */
  history?: number
  /** How long a call waits for the store, in whole ms. Default: 5,000. */
  timeout?: number
  /** The time in epoch ms. Default: `Date.now`. */
  now?: () => number
}

/** A score, and what goes with it. */
export interface ScoreFields<Data = unknown, Details = unknown> {
  /** 1 to 32 visible characters once trimmed. It becomes the player's name on every period. */
  name: string
  /** A finite number. */
  score: number
  /** A finite number, such as a time, that orders equal scores. A board with that option needs it, and others ignore it. */
  tieBreak?: number
  /** Any JSON, up to 512 bytes as UTF-8, such as a ship. Every list shows it to everyone. */
  details?: Details
  /** Any JSON, up to 262,144 bytes as UTF-8 and 1,000 deep. It is in no list. */
  data?: Data
}

/** What `submit` takes. */
export interface PlayerScore<Data = unknown, Details = unknown> extends ScoreFields<Data, Details> {
  /** Any text of 1 to 128 characters. */
  player: string
  /**
   * 1 to 128 characters, new for each score. If this player sends it again within seven days, nothing changes: it gives
   * their ranks as they are now, and the first submit's `improved`. With another score it rejects. A `'sum'` board
   * remembers a player's newest id for as long as it keeps that score.
   */
  id?: string
  /**
   * 1 to 128 characters that follow from the run itself, such as a hash of its inputs. On a `'sum'` board it stands in
   * for `id`, and is remembered for as long as its score, if all of the player's scores have one. Others ignore it.
   */
  fingerprint?: string
  /** Epoch ms, from 1970 to 9999. It picks the periods, less any that has expired, and is the entry's `date`. Default: now. */
  at?: number
}

/** What `begin` takes. */
export interface BeginOptions {
  /** The score's, as for `submit`. */
  id?: string
  /** How many ms ago the score was made. Default: 0. */
  age?: number
}

/** What `begin` found. */
export type BegunSubmit<Data = unknown, Details = unknown> =
  | {
      /** The score can be checked. */
      status: 'new'
      /** Enters it. Gives null, and enters nothing, if the player has been removed meanwhile. */
      submit(entry: Omit<PlayerScore<Data, Details>, 'player' | 'id'>): Promise<Standings | null>
    }
  | {
      /** The board has this `id` already. */
      status: 'counted'
      /** What `recall` gives. */
      standings: Standings
    }
  | {
      /** The player has been removed since the score was made. */
      status: 'removed'
    }

/** Where a player stands on one period after a submit. */
export interface Standing {
  /** From 1. */
  rank: number
  /** What their row holds now, which need not be what was submitted. */
  score: number
  /** How many players the period has. */
  total: number
  /** Whether the submit gave them their first score there, or a strictly better one. A better tie-break counts. */
  improved: boolean
}

/** A standing for each of the board's periods, except any that is too old to be kept. */
export type Standings = Partial<Record<Period, Standing>>

/** One player's row in a list. */
export interface RankedEntry<Details = unknown> {
  /** The place on the whole board, from 1. */
  rank: number
  /** The player's id. */
  player: string
  /** The name from their latest submit or rename. */
  name: string
  /** A finite number. */
  score: number
  /** The `at` of the submit that last changed the score, in epoch ms. */
  date: number
  /** From the same submit. Absent on a board with no `tieBreak`. */
  tieBreak?: number
  /** From the same submit. Absent if that had none. */
  details?: Details
}

/** One player's row, as `get` gives it. */
export interface FullEntry<Data = unknown, Details = unknown> extends RankedEntry<Details> {
  /** From the submit that last changed the score. Absent if that had none. */
  data?: Data
}

/** Some of a period's rows. */
export interface RankedPage<Details = unknown> {
  /** Best first. */
  entries: RankedEntry<Details>[]
  /** How many players the whole period has. */
  total: number
  /** The period's first moment, in epoch ms, or null for `'all'`. */
  startsAt: number | null
  /** The next period's `startsAt`, or null for `'all'`. */
  endsAt: number | null
}

/** Which ranking to read. */
export interface PeriodOptions {
  /** Default: the first of the board's `periods`. */
  period?: Period
  /** Epoch ms within the period. Default: now. */
  at?: number
  /** How many periods before that one, up to a million: 1 is the one before, however long either is. Default: 0. */
  ago?: number
}

/** What `top` takes. */
export interface TopOptions extends PeriodOptions {
  /** How many rows, from 1 to 1,000. Default: 10. */
  limit?: number
  /** How many rows to pass over. Default: 0. */
  offset?: number
}

/** What `rankOf` takes. */
export interface RankOfOptions extends PeriodOptions {
  /** The score's, on a board that has them. Default: worse than any. */
  tieBreak?: number
}

/** What `around` takes. */
export interface AroundOptions extends PeriodOptions {
  /** How many rows on each side of the player's, up to 500. Default: 5. */
  distance?: number
}
