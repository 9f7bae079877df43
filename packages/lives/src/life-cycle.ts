import { checkCount, UpdateGuard } from '@retro/core'
import { Field, isOver, type LifeState } from './field.js'
import type { Rules } from './rules.js'
import { Stocks } from './stock.js'
import type { TurnsOptions } from './turns-options.js'

/** The life cycle of players who share one field, from the start through each death to attract mode. */
export abstract class LifeCycle {
  readonly #guard = new UpdateGuard((dt) => {
    this.stocks.payOwed()
    this.field.advance(dt)
  })
  protected readonly callbacks: TurnsOptions
  protected readonly rules: Rules
  protected readonly stocks: Stocks
  protected readonly field = new Field(() => this.respawn())
  /** The player whose turn it is, or was last. Null until the first turn. */
  protected turn: number | null = null

  constructor(players: number, rules: Rules, callbacks: TurnsOptions) {
    this.rules = rules
    this.callbacks = callbacks
    this.stocks = new Stocks(players, rules, callbacks.onExtraLife)
  }

  /** `'waiting'`, `'alive'`, `'over'` or `'zombie'`. */
  get state(): LifeState {
    return this.field.state
  }

  /** Whether the player on the field is protected from `die()`. */
  get invulnerable(): boolean {
    return this.field.protection > 0
  }

  /** The ms of protection left. */
  get invulnerableRemaining(): number {
    return this.field.protection
  }

  /**
   * Begins a new game with `count` lives each (default: `lives`), forgets the scores, and calls `next()`.
   * With `attract`, `start(0)` runs only the zombie's `onSpawn`.
   */
  start(count: number = this.rules.lives): void {
    const onlyAttract = checkCount('count', count, 0, this.rules.maxLives) === 0 && this.rules.attract
    this.stocks.reset(count, onlyAttract)
    this.turn = null
    this.enter(onlyAttract ? 'over' : 'waiting')
    this.next()
  }

  /** Takes a hit, and returns whether it counted. It never respawns or passes the turn by itself. */
  die(): boolean {
    const player = this.turn ?? 0
    if (this.state === 'alive' && !this.invulnerable) this.stocks.all[player].remaining--
    else if (this.state !== 'zombie') return false
    this.enter(isOver(this.state) ? 'over' : 'waiting', this.rules.respawnDelay)
    this.callbacks.onDeath?.({ player })
    return true
  }

  /** The current player loses every life, protected or not. Whoever is on the field dies. */
  forfeit(): void {
    const alive = this.state === 'alive'
    // The life in play is left for die() to take.
    Object.assign(this.stocks.all[this.turn ?? 0], { remaining: alive ? 1 : 0, owed: 0 })
    if (alive) this.enter('alive', 0)
    this.die()
  }

  /** The next spawn, or game over, without waiting. Does nothing while someone is on the field. */
  next(): void {
    this.#moveOn(() => true)
  }

  /** Lets `dt` ms pass: runs protection down, and calls `next()` once `respawnDelay` has passed. */
  update(dt: number): void {
    this.#guard.update(dt)
  }

  /** Protects the player on the field for `ms` from now, unless already protected for longer. */
  protect(ms: number): void {
    this.field.protect(ms)
  }

  protected enter(state: LifeState, timer?: number): void {
    this.field.enter(state, timer)
  }

  /** Runs when the wait after a death is over. */
  protected respawn(): void {
    this.#moveOn(() => this.canSpawn())
  }

  protected canSpawn(): boolean {
    return !this.callbacks.canSpawn || this.callbacks.canSpawn({ player: this.turn ?? 0 })
  }

  /** Between two lives: decides who is next, and calls `spawn` or `endGame`. */
  protected abstract takeTurn(canSpawn: () => boolean): void

  protected spawn(): void {
    this.enter('alive', this.rules.invulnerableFor)
    this.callbacks.onSpawn?.({ player: this.turn ?? 0, zombie: false })
  }

  protected endGame(): void {
    // The first zombie is due at once, so it still comes if the callback throws or saves the game.
    this.enter('over', this.rules.attract ? 0 : Infinity)
    this.callbacks.onAllOut?.()
    this.#spawnZombie(() => true)
  }

  #moveOn(canSpawn: () => boolean): void {
    this.stocks.payOwed()
    if (this.state !== 'waiting' && !(this.state === 'over' && this.rules.attract)) return
    this.field.enter(this.state, 0)
    if (this.state === 'over') this.#spawnZombie(canSpawn)
    else this.takeTurn(canSpawn)
  }

  #spawnZombie(canSpawn: () => boolean): void {
    const isDue = (): boolean => this.state === 'over' && this.field.due
    if (!isDue() || !canSpawn() || !isDue()) return
    this.enter('zombie')
    this.callbacks.onSpawn?.({ player: this.turn ?? 0, zombie: true })
  }
}
