import { checkVersion } from '@retro/core'
import { callbacksIn } from './callbacks.js'
import { isOver } from './field.js'
import { LifeCycle, type LifeCycleSnapshot } from './life-cycle.js'
import type { LifeRules } from './rules.js'
import { readStock, type Stock, saveCount } from './stock.js'

/** What `onSpawn` gets. */
export interface SpawnEvent {
  /** Whether the computer plays this life, in attract mode. */
  zombie: boolean
}

/** Options of {@link LifeManager}. */
export interface LifeManagerOptions extends LifeRules {
  /**
   * `update` holds a spawn back until this returns true. It delays neither `next()` nor game over. Default: always
   * true.
   */
  canSpawn?: () => boolean
  /** A player or a zombie enters the field. */
  onSpawn?: (event: SpawnEvent) => void
  /** A player or a zombie has died. */
  onDeath?: () => void
  /** The last life is gone and the wait after it, and any offer, is over. */
  onGameOver?: () => void
  /** One life has been added. */
  onExtraLife?: () => void
  /** The state has become `'offered'`. */
  onContinueOffer?: () => void
  /** The player's protection has run out. */
  onVulnerable?: () => void
}

/** The saved state of a {@link LifeManager}. */
export interface LifeManagerSnapshot extends LifeCycleSnapshot, Omit<Stock, 'out'> {}

/** One player's lives: deaths, respawns, protection, extra lives, game over and attract mode. */
export class LifeManager extends LifeCycle {
  constructor(options: LifeManagerOptions = {}) {
    const callbacks = callbacksIn(options)
    super(options, 1, {
      canSpawn: () => !callbacks.canSpawn || callbacks.canSpawn(),
      onSpawn: (_, zombie) => callbacks.onSpawn?.({ zombie }),
      onDeath: () => callbacks.onDeath?.(),
      onExtraLife: () => callbacks.onExtraLife?.(),
      onVulnerable: () => callbacks.onVulnerable?.(),
      onContinueOffer: () => callbacks.onContinueOffer?.(),
      onEnd: () => callbacks.onGameOver?.(),
    })
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'LifeManager'
  }

  /** The lives left, counting the one in play: 1 on the last life, 0 once it is lost. */
  get remaining(): number {
    return this.stocks.all[0].remaining
  }

  /** The lives not on the field: the icons to draw. */
  get reserve(): number {
    return this.remaining - (this.state === 'alive' ? 1 : 0)
  }

  /**
   * Once the last life is lost, spawns with `count` lives (default: `lives`), and returns whether it did. With
   * `continues`, it needs and spends a credit.
   */
  continue(count: number = this.rules.lives): boolean {
    return this.refill(0, count)
  }

  /** Adds `count` lives (default: 1), up to `maxLives`. Does nothing during an offer, or after game over. */
  add(count = 1): void {
    this.stocks.owe(0, count)
    this.payOwedTo(0)
  }

  /** Adds a life for each threshold that the score `total` is the first in this game to reach. */
  reportScore(total: number): void {
    this.stocks.oweForScore(0, total)
    this.payOwedTo(0)
  }

  /** The state as plain data, for `restore`. */
  snapshot(): LifeManagerSnapshot {
    const { remaining, thresholds, owed } = this.stocks.all[0]
    return { ...this.saveCycle(), remaining: saveCount(remaining), thresholds, owed }
  }

  /** Continues from a snapshot. Runs no callback. */
  restore(snapshot: LifeManagerSnapshot): void {
    checkVersion('snapshot', snapshot, 2)
    const stock = readStock(
      'snapshot',
      { ...snapshot, out: isOver(snapshot.state) || snapshot.state === 'offered' },
      snapshot.state === 'alive',
      this.rules.maxLives,
    )
    this.restoreCycle(snapshot, () => {
      this.stocks.all = [stock]
      this.turn = 0
    })
  }

  protected takeTurn(): void {
    this.stocks.all[0].out = this.remaining === 0
    if (this.remaining > 0) this.spawn()
    else if (!this.offerContinue()) this.endGame()
  }

  /** With no turn to pass, `canSpawn` can be asked first. It never holds back game over. */
  protected override endWait(): void {
    const isGameOver = !isOver(this.state) && this.remaining === 0
    if ((isGameOver || this.canSpawn()) && this.field.isDue) this.next()
  }
}
