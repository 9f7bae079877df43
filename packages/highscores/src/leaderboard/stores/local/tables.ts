// What the memory and SQL stores each provide. The rules on top of it are in open-board.ts.

import type { Position, Row } from '../position.js'

/** A player's new row, which replaces `old` and its data. */
export interface RowChange {
  old: Row | undefined
  row: Row
  data: string | undefined
}

/** The rows of one period. */
export interface Ranking {
  total(): number
  find(player: string): Row | undefined
  dataOf(player: string): string | undefined
  countAhead(position: Position): number
  slice(offset: number, limit: number): Row[]
  /** Like `slice`, but from `back` rows ahead of this one, which must exist. */
  sliceNear(row: Row, back: number, limit: number): Row[]
  /** The rows of later players, in the order of `byCodePoints`. */
  rowsAfter(player: string): Iterable<Row>
  /** No player is listed twice. */
  put(changes: readonly RowChange[]): void
  delete(row: Row): void
  rename(player: string, name: string): void
}

export interface Receipt {
  id: string
  /** The submitted one. Format 1 did not store it. */
  key?: number
  /** For each period that the submit reached, whether it improved the player's score. */
  outcome: Record<string, boolean>
}

export interface PlayerReceipt extends Receipt {
  player: string
  span: number
}

/** See marks.ts. */
export interface Mark {
  digest: string
  span: number
  text: string
}

export interface BoardState {
  /** Empty until the first submit. */
  rules: string
  /** Empty until the first submit to one. */
  season: string
  history: number | undefined
  /** The last few UTC days that submits have named, in the order in which they did. */
  days: number[]
  /** Which restore made it, and how far that has come. */
  restored: string
}

export const newState = (): BoardState => ({
  rules: '',
  season: '',
  history: undefined,
  days: [],
  restored: '',
})

/** All that is stored of one board. */
export interface BoardTables {
  readonly state: Readonly<BoardState>
  setState(changes: Partial<BoardState>): void
  nextSequence(): number
  lastSequence(): number
  raiseSequence(least: number): void
  /** By period. */
  rankings(): Map<string, Ranking>
  ranking(period: string): Ranking | undefined
  addRanking(period: string): Ranking
  dropRanking(period: string): void
  receipt(player: string, id: string): Receipt | undefined
  /** The receipts of later players, in the order of `byCodePoints`. */
  receiptsAfter(player: string): Iterable<PlayerReceipt>
  addReceipt(player: string, span: number, receipt: Receipt): void
  /** Moves the player's receipts in later spans to this one. */
  releaseReceipts(player: string, span: number): void
  mark(digest: string): string | undefined
  marksAfter(digest: string, limit: number): Mark[]
  setMark(digest: string, span: number, text: string): void
  /** Deletes receipts and marks. */
  dropSpansBefore(span: number): void
  /** Deletes what is left of a player once their rows are gone, and gives the receipts that they had. */
  forget(player: string): Receipt[]
  drop(): void
}

export interface Boards {
  find(name: string): BoardTables | undefined
  add(name: string): BoardTables
  /** No board has the new name. */
  rename(name: string, newName: string): void
}

/** Runs `work` atomically, and resolves once what it wrote is safe. After `timeout` ms it need not be begun. */
export type Transact = <Result>(
  mode: 'read' | 'write',
  work: (boards: Boards) => Result,
  timeout: number,
) => Promise<Result>
