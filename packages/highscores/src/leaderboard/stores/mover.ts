// What moving a board asks of a store. As in store.ts, all text is checked.
import type { BoardState, Mark, PlayerReceipt } from './local/tables.js'
import type { Row } from './position.js'

/** A part ends with the player who takes it past either. */
export const PART_PLAYERS = 500
export const PART_CHARACTERS = 1_000_000
export const PART_MARKS = 2000
/** A swap deletes a whole board. */
export const MOVE_TIMEOUT = 120_000

export interface MovedRow extends Row {
  period: string
  data: string | undefined
}

/** Some of a board. A player's rows and receipts are in one part. If they come again, the later ones hold. */
export interface BoardPart {
  state: Omit<BoardState, 'restored'>
  /** No row's is higher. */
  sequence: number
  rows: MovedRow[]
  receipts: PlayerReceipt[]
  marks: Mark[]
}

/** A staged copy's `restored` must be `from`, unless it begins here, and becomes `to`. If it is `to`, nothing is done. */
export interface Step {
  from: string | undefined
  to: string
}

/** Each call is atomic. A board has at most one staged copy, which no `Leaderboard` can open. */
export interface Mover {
  read(name: string, cursor: string | undefined): Promise<{ part: BoardPart; cursor: string | undefined }>
  /** Resolves to whether the step fits. */
  stage(name: string, step: Step, part: BoardPart): Promise<boolean>
  stagedRules(name: string): Promise<Pick<BoardState, 'rules' | 'season'> | undefined>
  /** Passes over a board whose `restored` is this. If another has no such copy, it does nothing and gives its name. */
  swap(names: readonly string[], restored: string): Promise<string | undefined>
  unstage(name: string): Promise<unknown>
}

export const emptyPart = (state: BoardPart['state'], sequence: number): BoardPart => ({
  state,
  sequence,
  rows: [],
  receipts: [],
  marks: [],
})
