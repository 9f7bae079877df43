import { checkCount, checkFinite } from '@retro/core'
import type { Rules } from './rules.js'
import type { Stock } from './stock.js'

/** The lives of each player, or of one team, and the extra lives that they earn. */
export class Stocks {
  /** A callback may replace any of them, so hold none across one. */
  all: Stock[]
  readonly #rules: Rules
  readonly #onExtraLife: (owner: number) => void

  constructor(count: number, rules: Rules, onExtraLife: (owner: number) => void) {
    this.#rules = rules
    this.#onExtraLife = onExtraLife
    this.all = Array(count)
    this.reset(rules.lives)
  }

  reset(remaining: number, out = false): void {
    this.all = Array.from(this.all, () => ({ remaining, thresholds: 0, owed: 0, out }))
  }

  /** Notes lives for `payOwed` to hand over. An owner who is out gets none. */
  owe(owner: number, count: number): void {
    checkCount('count', count)
    if (!this.all[owner].out) this.all[owner].owed += count
  }

  /** Owes a life for each threshold that the score `total` is the first to reach. */
  oweForScore(owner: number, total: number): void {
    const stock = this.all[owner]
    const count = Math.max(0, this.#rules.livesEarnedBy(checkFinite('total', total)) - stock.thresholds)
    if (!stock.out) stock.thresholds += count
    this.owe(owner, count)
  }

  /** Hands over the lives owed one at a time, so that a callback that throws loses none. Those with no room are lost. */
  payOwed(): void {
    for (let owner = 0; owner < this.all.length; owner++) {
      // The count bounds the loop even if a callback restores a state that is owed more.
      for (let count = this.all[owner].owed; count > 0 && this.all[owner].owed > 0; count--)
        this.#payOne(owner)
    }
  }

  #payOne(owner: number): void {
    const stock = this.all[owner]
    if (stock.remaining >= this.#rules.maxLives) {
      stock.owed = 0
      return
    }
    stock.owed--
    stock.remaining++
    this.#onExtraLife(owner)
  }
}
