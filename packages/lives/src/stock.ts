import { checkInteger } from './check.js'

/** One player's lives. Changing it in place lets a loop see what its own callbacks did. */
export interface Stock {
  /** Counts the life in play. */
  remaining: number
  /** Score thresholds already counted in this game. */
  thresholds: number
  /** Extra lives earned but not yet handed over, because `onExtraLife` is running or threw. */
  owed: number
}

export const newStock = (remaining: number): Stock => ({ remaining, thresholds: 0, owed: 0 })

/** Checks a stock from a snapshot, and copies it. */
export function readStock(name: string, saved: Stock, min: number, max: number): Stock {
  return {
    remaining: checkInteger(`${name}.remaining`, saved.remaining, min, max),
    thresholds: checkInteger(`${name}.thresholds`, saved.thresholds),
    owed: checkInteger(`${name}.owed`, saved.owed),
  }
}

export function reachThresholds(stock: Stock, thresholds: number): void {
  if (thresholds <= stock.thresholds) return
  stock.owed += thresholds - stock.thresholds
  stock.thresholds = thresholds
}

/** Hands over the lives owed one at a time. Those that find no room are lost. */
export function payOwed(stock: Stock, maxLives: number, onEach: () => void): void {
  // The count bounds the loop even if a callback restores a state that is owed more.
  for (let count = stock.owed; count > 0 && stock.owed > 0; count--) {
    if (stock.remaining >= maxLives) {
      stock.owed = 0
    } else {
      stock.owed--
      stock.remaining++
      onEach()
    }
  }
}
