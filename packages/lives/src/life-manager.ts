import { checkFinite, checkInteger, checkSnapshot, readCallbacks } from './check.js'
import { Field, type FieldSnapshot, isOver, type LifeState } from './field.js'
import { type LifeRules, type Rules, readRules } from './rules.js'
import { newStock, payOwed, reachThresholds, readStock, type Stock } from './stock.js'

/** What `onSpawn` gets. */
export interface SpawnEvent {
  /** Whether the computer plays this life, in attract mode. */
  zombie: boolean
}

/** Options of {@link LifeManager}. */
export interface LifeManagerOptions extends LifeRules {
  /** `update` holds a spawn back until this returns true. Default: always true. */
  canSpawn?: () => boolean
  /** A player or a zombie enters the field. */
  onSpawn?: (event: SpawnEvent) => void
  /** A player or a zombie has died. */
  onDeath?: () => void
  /** The last life is gone and the wait after it is over. */
  onGameOver?: () => void
  /** One life has been added. */
  onExtraLife?: () => void
}

/** The saved state of a {@link LifeManager}. */
export interface LifeManagerSnapshot extends FieldSnapshot, Stock {
  /** The format of this snapshot. */
  version: 1
}

/** One player's lives: deaths, respawns, protection, extra lives, game over and attract mode. */
export class LifeManager {
  readonly #callbacks: LifeManagerOptions
  readonly #rules: Rules
  readonly #stock: Stock
  readonly #field = new Field()

  constructor(options: LifeManagerOptions = {}) {
    this.#rules = readRules(options)
    this.#callbacks = readCallbacks(options, ['canSpawn', 'onSpawn', 'onDeath', 'onGameOver', 'onExtraLife'])
    this.#stock = newStock(this.#rules.lives)
  }

  /** `'waiting'`, `'alive'`, `'over'` or `'zombie'`. */
  get state(): LifeState {
    return this.#field.state
  }

  /** The lives left, counting the one in play: 1 on the last life, 0 once it is lost. */
  get remaining(): number {
    return this.#stock.remaining
  }

  /** The lives not on the field: the icons to draw. */
  get reserve(): number {
    return this.remaining - (this.state === 'alive' ? 1 : 0)
  }

  /** Whether the player is protected from `die()`. */
  get invulnerable(): boolean {
    return this.#field.protection > 0
  }

  /** The ms of protection left. */
  get invulnerableRemaining(): number {
    return this.#field.protection
  }

  /**
   * Begins a new game with `count` lives (default: `lives`), forgets the score, and calls `next()`.
   * With `attract`, `start(0)` runs only the zombie's `onSpawn`.
   */
  start(count: number = this.#rules.lives): void {
    Object.assign(this.#stock, newStock(checkInteger('count', count, 0, this.#rules.maxLives)))
    this.#field.enter(count === 0 && this.#rules.attract ? 'over' : 'waiting')
    this.next()
  }

  /** After game over, spawns with `count` lives (default: `lives`). Paid score thresholds stay paid. */
  continue(count: number = this.#rules.lives): void {
    checkInteger('count', count, 1, this.#rules.maxLives)
    if (!isOver(this.state)) return
    this.#stock.remaining = count
    this.#field.enter('waiting')
    this.next()
  }

  /** Takes a hit, and returns whether it counted. It never respawns by itself. */
  die(): boolean {
    if (this.state === 'zombie') {
      this.#field.enter('over', this.#rules.respawnDelay)
    } else if (this.state === 'alive' && !this.invulnerable) {
      this.#stock.remaining--
      this.#field.enter('waiting', this.#rules.respawnDelay)
    } else {
      return false
    }
    this.#callbacks.onDeath?.()
    return true
  }

  /** Loses every life, protected or not. Whoever is on the field dies. */
  forfeit(): void {
    const alive = this.state === 'alive'
    // The life in play is left for die() to take.
    this.#stock.remaining = alive ? 1 : 0
    this.#stock.owed = 0
    if (alive) this.#field.enter('alive', 0)
    this.die()
  }

  /** The next spawn, or game over, without waiting. Does nothing while someone is on the field. */
  next(): void {
    this.#payOwed()
    const field = this.#field
    const { attract, invulnerableFor } = this.#rules
    if (field.state === 'over') {
      field.enter(attract ? 'zombie' : 'over')
      if (attract) this.#callbacks.onSpawn?.({ zombie: true })
    } else if (field.state === 'waiting' && this.remaining > 0) {
      field.enter('alive', invulnerableFor)
      this.#callbacks.onSpawn?.({ zombie: false })
    } else if (field.state === 'waiting') {
      // The first zombie is due at once, so it still comes if onGameOver throws or saves the game.
      field.enter('over', attract ? 0 : Infinity)
      this.#callbacks.onGameOver?.()
      if (isOver(this.state) && field.due) this.next()
    }
  }

  /** Lets `dt` ms pass: runs protection down, and calls `next()` once `respawnDelay` has passed. */
  update(dt: number): void {
    this.#field.update(dt, this.#payOwed, this.#respawn)
  }

  /** Protects a living player for `ms` from now, unless already protected for longer. */
  protect(ms: number): void {
    this.#field.protect(ms)
  }

  /** Adds `count` lives (default: 1), up to `maxLives`. Does nothing after game over. */
  add(count = 1): void {
    checkInteger('count', count)
    if (isOver(this.state)) return
    this.#stock.owed += count
    this.#payOwed()
  }

  /** Adds a life for each threshold that the score `total` is the first in this game to reach. */
  reportScore(total: number): void {
    checkFinite('total', total)
    if (isOver(this.state)) return
    reachThresholds(this.#stock, this.#rules.livesEarnedBy(total))
    this.#payOwed()
  }

  /** The state as plain data, for `restore`. */
  snapshot(): LifeManagerSnapshot {
    return { version: 1, ...this.#field.snapshot(), ...this.#stock }
  }

  /** Continues from a snapshot. Runs no callback. */
  restore(snapshot: LifeManagerSnapshot): void {
    checkSnapshot(snapshot)
    const { state } = snapshot
    const max = isOver(state) ? 0 : this.#rules.maxLives
    const stock = readStock('snapshot', snapshot, state === 'alive' ? 1 : 0, max)
    this.#field.restore(snapshot)
    Object.assign(this.#stock, stock)
  }

  readonly #payOwed = (): void => {
    if (this.#stock.owed > 0)
      payOwed(this.#stock, this.#rules.maxLives, () => this.#callbacks.onExtraLife?.())
  }

  readonly #respawn = (): void => {
    const isGameOver = this.state === 'waiting' && this.remaining === 0
    const clear = isGameOver || !this.#callbacks.canSpawn || this.#callbacks.canSpawn()
    if (clear && this.#field.due) this.next()
  }
}
