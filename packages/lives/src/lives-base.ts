import { checkCount, checkFinite, checkUpdate, readCallbacks, type Watchers, watch } from '@retro/core'
import { type LifeRules, type Rules, readRules } from './rules.js'
import type { Stock } from './stock.js'

export const CALLBACKS = [
  'canSpawn',
  'onSpawn',
  'onDeath',
  'onGameOver',
  'onExtraLife',
  'onVulnerable',
  'onContinueOffer',
] as const

export type CallbackName = (typeof CALLBACKS)[number] | 'onTurn' | 'onAllOut'
type Callbacks = Partial<Record<CallbackName, (...event: object[]) => unknown>>

/** What every keeper of lives has: rules, callbacks, stocks and their extra lives, an update and subscribers. */
export abstract class LivesBase {
  protected readonly rules: Rules
  /** One for each player, or one for the team. A callback may replace an item, so hold none across one. */
  protected stocks: Stock[]
  readonly #callbacks: Callbacks
  #updating = false
  #watchers: Watchers | undefined

  constructor(options: LifeRules, stocks = 1, callbacks: readonly CallbackName[] = CALLBACKS) {
    this.rules = readRules(options)
    this.#callbacks = readCallbacks(options as Callbacks, callbacks)
    this.stocks = Array(stocks)
    this.reset(this.rules.lives, false)
  }

  /** Adds a listener, which runs after each call that changes a reading. Returns a function that removes it. */
  get subscribe(): (listener: () => void) => () => void {
    this.#watchers ??= watch(() => [this.read(), this.stocks.map((stock) => stock.remaining)])
    return this.#watchers.subscribe
  }

  /** Lets `dt` ms pass, for protection and for every wait. A negative `dt` counts as 0. */
  update(dt: number): void {
    const ms = checkUpdate(dt, this.#updating)
    this.#updating = true
    try {
      this.payOwed()
      this.advance(ms)
    } finally {
      this.#updating = false
      this.change()
    }
  }

  /** Does some work, and then tells the subscribers, even if a callback has thrown. */
  protected change(work?: () => void): void {
    try {
      work?.()
    } finally {
      if (!this.#updating) this.#watchers?.notify()
    }
  }

  /** Runs a callback. One that is missing counts as having said yes. */
  protected emit(name: CallbackName, ...event: object[]): unknown {
    return !this.#callbacks[name] || this.#callbacks[name](...event)
  }

  /** Runs a callback that is about a stock's owner. Only `Turns` has more than one to tell apart. */
  protected emitFor(name: CallbackName, _player: number, ...event: object[]): unknown {
    return this.emit(name, ...event)
  }

  protected reset(remaining: number, out: boolean): void {
    this.stocks = Array.from(this.stocks, () => ({ remaining, thresholds: 0, owed: 0, out }))
  }

  protected addTo(player: number, count: number): void {
    checkCount('count', count)
    if (this.stocks[player].out) return
    this.stocks[player].owed += count
    this.change(() => this.payOwed())
  }

  protected scoreFor(player: number, total: number): void {
    const stock = this.stocks[player]
    const count = Math.max(0, this.rules.livesEarnedBy(checkFinite('total', total)) - stock.thresholds)
    if (!stock.out) stock.thresholds += count
    this.addTo(player, count)
  }

  /** Hands over the lives owed one at a time. Those that find no room are lost. */
  protected payOwed(): void {
    for (let player = 0; player < this.stocks.length; player++) {
      // The count bounds the loop even if a callback restores a state that is owed more.
      for (let count = this.stocks[player].owed; count > 0 && this.stocks[player].owed > 0; count--) {
        if (this.stocks[player].remaining >= this.rules.maxLives) this.stocks[player].owed = 0
        else {
          this.stocks[player].owed--
          this.stocks[player].remaining++
          this.emitFor('onExtraLife', player)
        }
      }
    }
  }

  /** All that a user can read, but for the counts of lives. */
  protected abstract read(): unknown[]

  protected abstract advance(dt: number): void
}
