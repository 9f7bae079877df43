import type { DatedPeriod } from '../../calendar/types.js'
import type { Leaderboard } from '../leaderboard.js'

// Looked up like this, the types need neither the DOM's nor Node's to be there.
type Global<Name extends string> =
  typeof globalThis extends Record<Name, { prototype: infer Instance }> ? Instance : unknown

/** The standard `Request`. */
export type WebRequest = Global<'Request'>

/** The standard `Response`. */
export type WebResponse = Global<'Response'>

type Awaitable<Value> = Value | PromiseLike<Value>

/** A name that a player asks for. */
export interface NameClaim {
  /** The board's name. */
  board: string
  /** The player's public id, which they have proved. */
  player: string
  /** Trimmed, and a valid name. */
  name: string
}

/** A score that a player says they made. It is well formed, and nothing more is known of it. */
export interface ScoreClaim extends NameClaim {
  /** A finite number. */
  score: number
  /** A finite number, if one was sent. */
  tieBreak?: number
  /** Any JSON of up to 512 bytes, if it was sent. */
  details?: unknown
  /** Any JSON of up to 262,144 bytes, or undefined. */
  data: unknown
  /** How many ms the player says that it waited to be sent. 0 for a rename. */
  age: number
  /** The board's `periodAt('day')`, by the server's clock. */
  today: DatedPeriod
}

/** What to store for a claim. */
export interface AcceptedScore {
  /** The claimed one, or the one that you found. */
  score: number
  /** Default: the claim's. */
  name?: string
  /** A board with that option needs one. The claim's is not taken unless you return it. */
  tieBreak?: number
  /** Every list shows them. Default: none, whatever the claim has. */
  details?: unknown
  /** Default: the claim's. Give `data: undefined` to store none. */
  data?: unknown
  /** Such as a hash of the run's inputs. A `'sum'` board counts each once, whatever ids the player sends. Default: none. */
  fingerprint?: string
  /**
   * Epoch ms, which picks the periods. Default: now, so that nobody can change a finished one. `Date.now() - age`
   * counts a score that was made offline for its own day, but `age` can be a lie.
   */
  at?: number
}

/** What `leaderboardHandler` takes. */
export interface LeaderboardHandlerOptions {
  /** Requests name them by their `name`. */
  boards: readonly Leaderboard[]
  /**
   * Judges each new score: returns what to store, or throws a `Refusal`. The request's body has been read. A score
   * whose `id` the board has counted skips both this and `acceptName`.
   */
  accept(claim: ScoreClaim, request: WebRequest): Awaitable<AcceptedScore>
  /**
   * Judges the name of each rename, and of each new score before `accept`. Throws a `Refusal` to turn it down. Without
   * it, `accept` judges a rename: it gets the player's stored score under the new name, and only the name that it
   * returns is used. A player with no current score is then refused, and their next score brings the name. So give it
   * if `accept` is slow, or cannot check a stored score again, as with a sum.
   */
  acceptName?(claim: NameClaim, request: WebRequest): unknown
  /** Gives the player's id from your own accounts, or nothing if they are not signed in. Default: by their secret. */
  identify?(request: WebRequest): Awaitable<string | null | undefined>
  /** The other origins whose pages may call it, or `['*']` for any. Default: none. */
  origins?: readonly string[]
  /** Whether `get` gives a player's `data` to others. Default: false. */
  shareData?: boolean
  /** Whether a player may delete their own rows, past periods included. Default: false. */
  allowRemove?: boolean
  /** When a request that you held back arrived, in epoch ms, so that it undoes no removal made meanwhile. Default: now. */
  arrivedAt?(request: WebRequest): number | undefined
  /**
   * Hears of the error behind each 500 and 503 that is not a `Refusal`. The reply never holds its message. Default:
   * `console.error`.
   */
  onError?(error: unknown): void
}
