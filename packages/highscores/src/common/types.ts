/** Which scores are best: `'lowest'` suits race times and golf. */
export type ScoreOrder = 'highest' | 'lowest'

/** How equal scores are ranked: by who got there `'first'` (1, 2, 3, 4), or `'shared'` (1, 2, 2, 4). */
export type ScoreTies = 'first' | 'shared'

/** One row of a table. It is frozen, and so is its `data`. */
export interface ScoreEntry<Data = unknown> {
  /** Its place, from 1. */
  readonly rank: number
  /** The id given to `submit`, or else a random one. */
  readonly id: string
  /** Trimmed, and otherwise as the player typed it. */
  readonly name: string
  /** A finite number. */
  readonly score: number
  /** When it was submitted, in epoch ms. Null for a default or an import that has no date. */
  readonly date: number | null
  /** Undefined if the score came without any. */
  readonly data: Data | undefined
  /** Whether this is one of the table's `defaults`. */
  readonly isDefault: boolean
}

/** What `submit` takes. */
export interface NewScore<Data = unknown> {
  /** 1 to 32 visible characters once trimmed, in any script, without control characters. */
  name: string
  /** A finite number. */
  score: number
  /** Any JSON, up to 262,144 bytes as UTF-8 and 1,000 deep. */
  data?: Data
  /** Up to 1,024 characters that name a run or a player. An id holds its best score. Default: a random one. */
  id?: string
}

/** What `import` takes and `parseScores` gives. A `ScoreEntry` is one too. */
export interface ImportedScore<Data = unknown> extends NewScore<Data> {
  /** Epoch ms. Default: null. */
  date?: number | null
  /** `import` skips the row if this is true. */
  isDefault?: boolean
}

/** How a change ended. */
export interface SaveResult {
  /** Whether the store has confirmed it. */
  saved: boolean
}

/** How a `submit` ended. */
export interface SubmitResult extends SaveResult {
  /** For `rename` and `remove`. */
  id: string
  /** The entry's place, from 1, or null if it missed the table. */
  rank: number | null
}

/** How an `import` ended. `saved` is true only if every row is stored, so none may have missed. */
export interface ImportResult extends SaveResult {
  /** How many of the rows are in the table now, whether or not they were before. */
  imported: number
  /** How many the table had no room for. */
  missed: number
}

/** Something that went wrong with the store. The table carries on. */
export interface ScoreProblem {
  /**
   * The store's method that failed or timed out, `'record'` for a record that cannot be read, or `'listener'`
   * for an error that a listener threw when no call was waiting to take it.
   */
  kind: 'list' | 'put' | 'remove' | 'watch' | 'record' | 'listener'
  /** For a log, not for the player. */
  message: string
  /** What was thrown. */
  cause: unknown
}

/** Where a table keeps its records. Keys match `[a-z0-9-]{1,64}`. A method that fails throws or rejects. */
export interface ScoreStorage {
  /** Every record that the store holds now. One that cannot be read just now is given as `''`. */
  list(): Iterable<[key: string, record: string]> | PromiseLike<Iterable<[key: string, record: string]>>
  /** Adds or replaces a record, and returns once the store has it. */
  put(key: string, record: string): unknown
  /** Deletes a record, and returns once it is gone. A missing key is fine. */
  remove(key: string): unknown
  /**
   * Calls `onChange` when something changes, and returns a function that stops it. Pass the key if it is known,
   * and a table will not read the store again for its own writes.
   */
  watch?(onChange: (key?: string) => void): (() => void) | PromiseLike<() => void>
}

/** What `HighScores.open` takes. */
export interface HighScoresOptions<Data = unknown> {
  /** Where the scores are kept, such as `indexedDb('my-game')`. */
  storage: ScoreStorage
  /** How many rows the table has, from 1 to 1,000. Default: 8. */
  size?: number
  /** Default: `'highest'`. */
  order?: ScoreOrder
  /** Default: `'first'`. Either way, the earlier of two equal scores is listed first. */
  ties?: ScoreTies
  /** Rows to beat. They win ties, survive `clear` and never become records. Default: none. */
  defaults?: readonly Omit<ImportedScore<Data>, 'id' | 'isDefault'>[]
  /** How long reading the store and writing a batch of changes may take, in whole ms. Default: 5,000. */
  timeout?: number
  /**
   * Hears of every failure of the store. What it throws reaches the caller after the change is made. Default: a warning
   * on the console.
   */
  onProblem?: (problem: ScoreProblem) => void
}
