import { checkCount } from '@retro/core'
import { type DieOptions, isForced } from './die-options.js'
import { Field, type FieldSnapshot, isOver, type LifeState } from './field.js'
import { LivesBase } from './lives-base.js'
import { checkLives } from './rules.js'
import { readCount, saveCount } from './stock.js'

export interface LifeCycleSnapshot extends FieldSnapshot {
  /** The format of this snapshot: 2 if it holds any credits. */
  version: 1 | 2
  /** The credits held, or -1 for `Infinity`. Default: as the options give. */
  credits?: number
}

/** The life cycle of players who share one field, from the start through each death to attract mode. */
export abstract class LifeCycle extends LivesBase {
  protected readonly field = new Field()
  /** The player whose turn it is, or was last. Null until the first turn. */
  protected turn: number | null = null
  #credits = this.rules.credits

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

  get #player(): number {
    return this.turn ?? 0
  }

  /**
   * Begins a new game with `count` lives each (default: `lives`), forgets the scores, and calls `next()`.
   * With `attract`, `start(0)` runs only the zombie's `onSpawn`. Credits are kept.
   */
  start(count: number = this.rules.lives): void {
    const onlyAttract = checkLives('count', count, 0, this.rules.maxLives) === 0 && this.rules.attract
    this.reset(count, onlyAttract)
    this.turn = null
    this.enter(onlyAttract ? 'over' : 'waiting')
    this.next()
  }

  /** Takes a hit, and returns whether it counted. It never respawns or passes the turn by itself. */
  die(options: DieOptions = {}): boolean {
    if ((isForced(options) || !this.invulnerable) && this.state === 'alive')
      this.stocks[this.#player].remaining--
    else if (this.state !== 'zombie') return false
    this.enter(isOver(this.state) ? 'over' : 'waiting', this.rules.respawnDelay)
    this.change(() => this.emitFor('onDeath', this.#player))
    return true
  }

  /** The current player loses every life, protected or not. Whoever is on the field dies. */
  forfeit(): void {
    // The life in play is left for die() to take.
    this.stocks[this.#player].remaining = this.state === 'alive' ? 1 : 0
    this.stocks[this.#player].owed = 0
    this.change(() => this.die({ force: true }))
  }

  /** The next spawn, offer or game over, without waiting. Does nothing while someone is on the field. */
  next(): void {
    this.change(() => this.#moveOn(() => true))
  }

  /** Protects the player on the field for `ms` from now, unless already protected for longer. */
  protect(ms: number): void {
    this.change(() => this.field.protect(ms))
  }

  /** Adds `count` credits (default: 1). They count only with the option `continues`. */
  addCredits(count = 1): void {
    this.#credits += checkCount('count', count)
    this.change()
  }

  protected read(): unknown[] {
    return [this.state, this.#player, this.#credits, this.invulnerableRemaining, this.offerRemaining]
  }

  protected advance(dt: number): void {
    this.field.advance(dt, () =>
      this.state === 'alive' ? this.emitFor('onVulnerable', this.#player) : this.respawn(),
    )
  }

  protected enter(state: LifeState, timer?: number): void {
    this.field.enter(state, timer)
  }

  /** Runs when the wait after a death, or an offer, is over. */
  protected respawn(): void {
    this.#moveOn(() => this.emitFor('canSpawn', this.#player))
  }

  /** Between two lives: decides who is next, and calls `spawn`, `offer` or `endGame`. */
  protected abstract takeTurn(canSpawn: () => unknown): void

  protected spawn(): void {
    this.turn = this.#player
    this.enter('alive', this.rules.invulnerableFor)
    this.emitFor('onSpawn', this.#player, { zombie: false })
  }

  /** Offers a continue to the current player, who has run out of lives. Returns whether it could. */
  protected offer(): boolean {
    if (!this.rules.continues || !this.#credits || this.turn === null || this.state === 'offered')
      return false
    this.enter('offered', this.rules.offerFor)
    this.emitFor('onContinueOffer', this.#player)
    return true
  }

  /** The work of `continue`. Play goes on at once, unless it is another player's turn. */
  protected refill(player: number, count: number): boolean {
    checkLives('count', count, 1, this.rules.maxLives)
    const stock = this.stocks[player]
    if (stock.remaining > 0 || (this.rules.continues && !this.#credits)) return false
    if (this.rules.continues) this.#credits--
    stock.remaining = count
    stock.out = false
    if (this.rules.resetsScore) stock.thresholds = 0
    if (isOver(this.state) || player === this.#player) {
      this.enter('waiting')
      this.next()
    } else this.change()
    return true
  }

  protected endGame(callback: 'onGameOver' | 'onAllOut'): void {
    // The first zombie is due at once, so it still comes if the callback throws or saves the game.
    this.enter('over', this.rules.attract ? 0 : Infinity)
    this.emit(callback)
    this.#spawnZombie(() => true)
  }

  protected snapshot(): LifeCycleSnapshot {
    return { version: this.#credits ? 2 : 1, ...this.field.snapshot(), credits: saveCount(this.#credits) }
  }

  /** Changes nothing if it throws. */
  protected restore(snapshot: LifeCycleSnapshot): void {
    const count = readCount('snapshot.credits', snapshot.credits ?? saveCount(this.rules.credits))
    this.field.restore(snapshot)
    this.#credits = count
  }

  #moveOn(canSpawn: () => unknown): void {
    this.payOwed()
    if (this.state === 'alive' || this.state === 'zombie' || (this.state === 'over' && !this.rules.attract))
      return
    this.field.enter(this.state, 0)
    if (this.state === 'over') this.#spawnZombie(canSpawn)
    else this.takeTurn(canSpawn)
  }

  #spawnZombie(canSpawn: () => unknown): void {
    const isDue = (): boolean => this.state === 'over' && this.field.due
    if (!isDue() || !canSpawn() || !isDue()) return
    this.enter('zombie')
    this.emitFor('onSpawn', this.#player, { zombie: true })
  }
}
