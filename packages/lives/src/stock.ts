import { checkCount } from '@retro/core'

/** The lives of a player or a team. */
export interface Stock {
  /** Counts the life in play. A snapshot has -1 for `Infinity`. */
  remaining: number
  /** Score thresholds already counted in this game. */
  thresholds: number
  /** Extra lives earned but not yet handed over, because `onExtraLife` is running or threw. */
  owed: number
  /** Whether they have had their game over, or are being offered a continue. */
  out: boolean
}

// JSON has no Infinity.
export const saveCount = (count: number): number => (count < Infinity ? count : -1)

export const readCount = (name: string, saved: number, min = 0, max = Infinity): number =>
  saved === -1 && max === Infinity ? max : checkCount(name, saved, min, max)

export const saveStock = (stock: Stock): Stock => ({ ...stock, remaining: saveCount(stock.remaining) })

/** Checks a stock from a snapshot, and copies it. */
export function readStock(name: string, saved: Stock, inPlay: boolean, maxLives: number): Stock {
  return {
    remaining: readCount(`${name}.remaining`, saved.remaining, inPlay ? 1 : 0, saved.out ? 0 : maxLives),
    thresholds: checkCount(`${name}.thresholds`, saved.thresholds),
    owed: checkCount(`${name}.owed`, saved.owed),
    out: saved.out,
  }
}
