export const SEQUENCE_DIGITS = 12
export const LAST_SEQUENCE: number = 16 ** SEQUENCE_DIGITS - 1

/** What two rows must both have to share a rank. */
export interface Merit {
  key: number
  tie: string
}

/** Rows are ordered by key, then by tie, and then by sequence. */
export interface Position extends Merit {
  /** From 1, in the order in which the store got the scores. */
  sequence: number
}

export interface Row extends Position {
  player: string
  name: string
  date: number
  /** JSON. */
  details: string | undefined
}

export const byValue = <Value>(a: Value, b: Value): number => (a < b ? -1 : a > b ? 1 : 0)

export const byMerit = (a: Merit, b: Merit): number => a.key - b.key || byValue(a.tie, b.tie)

export const byPosition = (a: Position, b: Position): number => byMerit(a, b) || a.sequence - b.sequence

/** The tie and the sequence as hex, which sorts as they do. */
export const turnOf = ({ tie, sequence }: Position): string =>
  tie + sequence.toString(16).padStart(SEQUENCE_DIGITS, '0')

export const readTurn = (turn: string): Omit<Position, 'key'> => ({
  tie: turn.slice(0, -SEQUENCE_DIGITS),
  sequence: Number.parseInt(turn.slice(-SEQUENCE_DIGITS), 16),
})
