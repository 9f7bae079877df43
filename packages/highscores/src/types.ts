/** Which scores are best: `'lowest'` suits race times and golf. */
export type ScoreOrder = 'highest' | 'lowest'

/** One row of a table. It is frozen, and so is its `data`. */
export interface ScoreEntry<Data = unknown> {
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
  /** Any JSON, up to 65,536 bytes as UTF-8. */
  data?: Data
  /** Any string that names this run, so that submitting it again adds nothing. Default: a random one. */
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

/** Something that went wrong with the store. The table carries on. */
export interface ScoreProblem {
  /** The store's method that failed or timed out, or `'record'` for a record that cannot be read. */
  kind: 'list' | 'put' | 'remove' | 'watch' | 'record'
  /** For a log, not for the player. */
  message: string
  /** What was thrown. */
  cause: unknown
}

/** Where a table keeps its records. Keys match `[a-z0-9-]{1,64}`. A method that fails throws or rejects. */
export interface ScoreStorage {
  /** Every record that the store holds now. */
  list(): Iterable<[key: string, record: string]> | PromiseLike<Iterable<[key: string, record: string]>>
  /** Adds or replaces a record, and returns once the store has it. */
  put(key: string, record: string): unknown
  /** Deletes a record, and returns once it is gone. A missing key is fine. */
  remove(key: string): unknown
  /** Calls `onChange` when another writer changes something. Returns a function that stops it. */
  watch?(onChange: () => void): (() => void) | PromiseLike<() => void>
}

/** What `HighScores.open` takes. */
export interface HighScoresOptions<Data = unknown> {
  /** Where the scores are kept, such as `indexedDb('my-game')`. */
  storage: ScoreStorage
  /** How many rows the table has, from 1 to 1,000. Default: 8. */
  size?: number
  /** Default: `'highest'`. */
  order?: ScoreOrder
  /** Rows to beat. They win ties, survive `clear` and never become records. Default: none. */
  defaults?: readonly Omit<ImportedScore<Data>, 'id' | 'isDefault'>[]
  /** How long one visit to the store may take, in whole ms. Default: 5,000. */
  timeout?: number
  /** Hears of every failure of the store. Default: a warning on the console. */
  onProblem?: (problem: ScoreProblem) => void
}
