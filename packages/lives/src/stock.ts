import { checkCount, checkFinite } from '@retro/core'
import type { Rules } from './rules.js'

/** The lives of a player or a team. */
export interface Stock {
  /** Counts the life in play. */
  remaining: number
  /** Score thresholds already counted in this game. */
  thresholds: number
  /** Extra lives earned but not yet handed over, because `onExtraLife` is running or threw. */
  owed: number
  /** Whether they have had their game over. */
  out: boolean
}

/** Checks a stock from a snapshot, and copies it. */
export function readStock(name: string, saved: Stock, inPlay: boolean, maxLives: number): Stock {
  return {
    remaining: checkCount(`${name}.remaining`, saved.remaining, inPlay ? 1 : 0, saved.out ? 0 : maxLives),
    thresholds: checkCount(`${name}.thresholds`, saved.thresholds),
    owed: checkCount(`${name}.owed`, saved.owed),
    out: saved.out,
  }
}

/** Every player's stock, and the extra lives that they earn. */
export class Stocks {
  /** A callback may replace an item, so hold none across one. */
  readonly all: Stock[]
  readonly #rules: Rules
  readonly #onExtraLife?: (event: { player: number }) => void

  constructor(players: number, rules: Rules, onExtraLife?: (event: { player: number }) => void) {
    this.all = Array.from({ length: players })
    this.#rules = rules
    this.#onExtraLife = onExtraLife
    this.reset(rules.lives, false)
  }

  reset(remaining: number, out: boolean): void {
    for (const player of this.all.keys()) this.all[player] = { remaining, thresholds: 0, owed: 0, out }
  }

  add(player: number, count: number): void {
    checkCount('count', count)
    if (this.all[player].out) return
    this.all[player].owed += count
    this.payOwed()
  }

  reportScore(player: number, total: number): void {
    const stock = this.all[player]
    const reached = this.#rules.livesEarnedBy(checkFinite('total', total))
    if (stock.out) return
    if (reached > stock.thresholds) {
      stock.owed += reached - stock.thresholds
      stock.thresholds = reached
    }
    this.payOwed()
  }

  /** Hands over the lives owed one at a time. Those that find no room are lost. */
  payOwed(): void {
    for (let player = 0; player < this.all.length; player++) {
      // The count bounds the loop even if a callback restores a state that is owed more.
      for (let count = this.all[player].owed; count > 0 && this.all[player].owed > 0; count--)
        this.#payOne(player)
    }
  }

  #payOne(player: number): void {
    const stock = this.all[player]
    if (stock.remaining >= this.#rules.maxLives) {
      stock.owed = 0
      return
    }
    stock.owed--
    stock.remaining++
    this.#onExtraLife?.({ player })
  }
}
