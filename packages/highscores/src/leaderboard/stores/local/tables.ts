// What the memory and SQLite stores each provide. The rules on top of it are in local-board.ts.

/** Rows are ordered by key, and then by sequence. */
export interface Position {
  key: number
  /** From 1, in the order in which the store got the scores. */
  sequence: number
}

export interface Row extends Position {
  player: string
  name: string
  date: number
}

export const byPosition = (a: Position, b: Position): number => a.key - b.key || a.sequence - b.sequence

/** The rows of one period. */
export interface Ranking {
  total(): number
  find(player: string): Row | undefined
  dataOf(player: string): string | undefined
  countAhead(position: Position): number
  slice(offset: number, limit: number): Row[]
  /** Like `slice`, but from `back` rows ahead of this one, which must exist. */
  sliceNear(row: Row, back: number, limit: number): Row[]
  insert(row: Row, data: string | undefined): void
  delete(row: Row): void
  rename(player: string, name: string): void
}

/** For each period that a submit reached, whether it improved the player's score. */
export type Outcome = Record<string, boolean>

/** All that is stored of one board. */
export interface BoardTables {
  readonly rules: string
  nextSequence(): number
  periods(): string[]
  ranking(period: string): Ranking | undefined
  addRanking(period: string): Ranking
  dropRanking(period: string): void
  receipt(player: string, id: string): Outcome | undefined
  addReceipt(player: string, id: string, span: number, outcome: Outcome): void
  /** Moves the player's receipts in later spans to this one. */
  releaseReceipts(player: string, span: number): void
  dropReceiptsBefore(span: number): void
  /** Deletes what is left of a player once their rows are gone. */
  forget(player: string): void
  drop(): void
}

export interface Boards {
  find(name: string): BoardTables | undefined
  add(name: string, rules: string): BoardTables
}

/** Runs `work` atomically, and resolves once what it wrote is safe. */
export type Transact = <Result>(mode: 'read' | 'write', work: (boards: Boards) => Result) => Promise<Result>
