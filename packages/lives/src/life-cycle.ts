import { checkCount, UpdateGuard } from '@retro/core'
import { type DieOptions, isForced } from './die-options.js'
import { Field, type FieldSnapshot, isOver, type LifeState } from './field.js'
import { checkLives, type LifeRules, type Rules, readRules } from './rules.js'
import { readCount, type Stock, saveCount } from './stock.js'
import { Stocks } from './stocks.js'

export interface LifeCycleSnapshot extends FieldSnapshot {
  /** The format of this snapshot. Version 1 may have no `credits`. */
  version: 1 | 2
  /** The credits held, or -1 for `Infinity`. Default: as the options give. */
  credits?: number
}

/** What the cycle asks and tells. Each class turns these into the callbacks that its users know. */
export interface LifeEvents {
  canSpawn(player: number): boolean
  onSpawn(player: number, zombie: boolean): void
  onDeath(player: number): void
  onExtraLife(player: number): void
  onVulnerable(player: number): void
  onContinueOffer(player: number): void
  /** Nobody has a life left. */
  onEnd(): void
}

const ALWAYS = (): boolean => true

/**
 * What `LifeManager` and `Turns` share: one field, with at most one player on it.
 *
 *     waiting → alive → waiting, while there are lives
 *     waiting → offered → waiting, if the player continues
 *     waiting or offered → over, which with `attract` takes turns with zombie
 *
 * A subclass decides only what follows a wait, in `takeTurn`. The state is always whole before a callback runs,
 * as that may throw, save the game or call any method.
 */
export abstract class LifeCycle {
  protected readonly rules: Rules
  protected readonly stocks: Stocks
  protected readonly field = new Field()
  /** The player whose turn it is, or was last. Null until the first turn. */
  protected turn: number | null = null
  #credits: number
  readonly #events: LifeEvents
  readonly #guard = new UpdateGuard()

  constructor(options: LifeRules, players: number, events: LifeEvents) {
    this.rules = readRules(options)
    this.stocks = new Stocks(players, this.rules, events.onExtraLife)
    this.#credits = this.rules.credits
    this.#events = events
  }

  /** `'waiting'`, `'alive'`, `'offered'`, `'over'` or `'zombie'`. */
  get state(): LifeState {
    return this.field.state
  }

  /** Whether the player on the field is protected from `die()`. */
  get invulnerable(): boolean {
    return this.invulnerableRemaining > 0
  }

  /** The ms of protection left. */
  get invulnerableRemaining(): number {
    return this.field.timeIn('alive')
  }

  /** The credits held. */
  get credits(): number {
    return this.#credits
  }

  /** The ms left to continue in while `'offered'`, and otherwise 0. */
  get offerRemaining(): number {
    return this.field.timeIn('offered')
  }

  /** Adds a listener, which runs after each call that changes a reading. Returns a function that removes it. */
  get subscribe(): (listener: () => void) => () => void {
    return this.#guard.subscriber(() => [
      [this.state, this.#player, this.#credits, this.invulnerableRemaining, this.offerRemaining],
      this.stocks.all.map(({ remaining }) => remaining),
    ])
  }

  get #player(): number {
    return this.turn ?? 0
  }

  get #stock(): Stock {
    return this.stocks.all[this.#player]
  }

  /** Lets `dt` ms pass, for protection and for every wait. A negative `dt` counts as 0. */
  update(dt: number): void {
    const ms = this.#guard.begin(dt)
    try {
      this.stocks.payOwed()
      this.field.advance(ms, this.#onTimeUp)
    } finally {
      this.#guard.end()
    }
  }

  /**
   * Begins a new game with `count` lives each (default: `lives`), forgets the scores, and calls `next()`. With
   * `attract`, `start(0)` runs only the zombie's `onSpawn`; without, it is a game over at once. Credits are kept.
   */
  start(count: number = this.rules.lives): void {
    const isOnlyAttract = checkLives('count', count, 0, this.rules.maxLives) === 0 && this.rules.attract
    this.stocks.reset(count, isOnlyAttract)
    this.turn = null
    this.enter(isOnlyAttract ? 'over' : 'waiting')
    this.next()
  }

  /** Takes a hit, and returns whether it counted. It never respawns or passes the turn by itself. */
  die(options: DieOptions = {}): boolean {
    const losesLife = (isForced(options) || !this.invulnerable) && this.state === 'alive'
    if (!losesLife && this.state !== 'zombie') return false
    if (losesLife) this.#stock.remaining--
    this.enter(losesLife ? 'waiting' : 'over', this.rules.respawnDelay)
    this.#guard.change(() => this.#events.onDeath(this.#player))
    return true
  }

  /** The current player loses every life, protected or not. Whoever is on the field dies. */
  forfeit(): void {
    // The life in play is left for die() to take.
    this.#stock.remaining = this.state === 'alive' ? 1 : 0
    this.#stock.owed = 0
    this.#guard.change(() => this.die({ force: true }))
  }

  /**
   * The next spawn, offer or game over, without waiting. Does nothing while someone is on the field. After game over it
   * spawns a zombie, with `attract`.
   */
  next(): void {
    this.#guard.change(() => this.#moveOn(ALWAYS))
  }

  /** Protects the player on the field for `ms` from now, unless already protected for longer. */
  protect(ms: number): void {
    this.field.protect(ms)
    this.#guard.changed()
  }

  /** Adds `count` credits (default: 1). They count only with the option `continues`. */
  addCredits(count = 1): void {
    this.#credits += checkCount('count', count)
    this.#guard.changed()
  }

  /** Between two lives: decides who is next, and calls `spawn`, `offerContinue` or `endGame`. */
  protected abstract takeTurn(canSpawn: () => boolean): void

  /** Runs in `update` when the wait after a death, or an offer, is over. */
  protected endWait(): void {
    this.#moveOn(() => this.canSpawn())
  }

  /** Every change of state comes through here. Setting only the timer goes straight to the field. */
  protected enter(state: LifeState, timeLeft?: number): void {
    this.field.enter(state, timeLeft)
  }

  protected canSpawn(): boolean {
    return this.#events.canSpawn(this.#player)
  }

  protected spawn(): void {
    this.turn = this.#player
    this.enter('alive', this.rules.invulnerableFor)
    this.#events.onSpawn(this.#player, false)
  }

  /** For the current player, who has run out of lives. Returns whether there is an offer to make. */
  protected offerContinue(): boolean {
    const canOffer = this.rules.continues && this.#credits > 0 && this.turn !== null
    if (!canOffer || this.state === 'offered') return false
    this.enter('offered', this.rules.offerFor)
    this.#events.onContinueOffer(this.#player)
    return true
  }

  protected endGame(): void {
    // The first zombie is due at once, so it still comes if the callback throws or saves the game.
    this.enter('over', this.rules.attract ? 0 : Infinity)
    this.#events.onEnd()
    this.#spawnZombie(ALWAYS)
  }

  /** The work of `continue`. Play goes on at once, unless it is another player's turn. */
  protected refill(player: number, count: number): boolean {
    checkLives('count', count, 1, this.rules.maxLives)
    const stock = this.stocks.all[player]
    if (stock.remaining > 0 || (this.rules.continues && this.#credits === 0)) return false
    if (this.rules.continues) this.#credits--
    stock.remaining = count
    stock.out = false
    if (this.rules.resetsScore) stock.thresholds = 0
    if (isOver(this.state) || player === this.#player) {
      this.enter('waiting')
      this.next()
    } else this.#guard.changed()
    return true
  }

  /** Hands over what a player has just come to be owed. */
  protected payOwedTo(player: number): void {
    if (!this.stocks.all[player].out) this.#guard.change(() => this.stocks.payOwed())
  }

  protected saveCycle(): LifeCycleSnapshot {
    return { version: 2, ...this.field.snapshot(), credits: saveCount(this.#credits) }
  }

  /** Changes nothing if it throws. `restoreRest` takes in the subclass's part, which it has checked. */
  protected restoreCycle(snapshot: LifeCycleSnapshot, restoreRest: () => void): void {
    const credits = readCount('snapshot.credits', snapshot.credits ?? saveCount(this.rules.credits))
    this.field.restore(snapshot)
    this.#credits = credits
    this.#guard.change(restoreRest)
  }

  readonly #onTimeUp = (): void => {
    if (this.state === 'alive') this.#events.onVulnerable(this.#player)
    else this.endWait()
  }

  #moveOn(canSpawn: () => boolean): void {
    this.stocks.payOwed()
    const isFieldTaken = this.state === 'alive' || this.state === 'zombie'
    if (isFieldTaken || (this.state === 'over' && !this.rules.attract)) return
    // The state stays, and its timer is left due, so that `update` tries again if `canSpawn` says no or a callback throws.
    this.field.enter(this.state, 0)
    if (this.state === 'over') this.#spawnZombie(canSpawn)
    else this.takeTurn(canSpawn)
  }

  #spawnZombie(canSpawn: () => boolean): void {
    const isDue = (): boolean => this.state === 'over' && this.field.isDue
    // Asked twice, as `canSpawn` may itself move the game on.
    if (!isDue() || !canSpawn() || !isDue()) return
    this.enter('zombie')
    this.#events.onSpawn(this.#player, true)
  }
}
