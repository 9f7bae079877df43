import { checkVersion } from '@retro/core'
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
  /** `update` holds a spawn back until this returns true. Default: always true. */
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
    super(options)
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'LifeManager'
  }

  /** The lives left, counting the one in play: 1 on the last life, 0 once it is lost. */
  get remaining(): number {
    return this.stocks[0].remaining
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

  /** Adds `count` lives (default: 1), up to `maxLives`. Does nothing after game over. */
  add(count = 1): void {
    this.addTo(0, count)
  }

  /** Adds a life for each threshold that the score `total` is the first in this game to reach. */
  reportScore(total: number): void {
    this.scoreFor(0, total)
  }

  /** The state as plain data, for `restore`. */
  override snapshot(): LifeManagerSnapshot {
    const { remaining, thresholds, owed } = this.stocks[0]
    return { ...super.snapshot(), remaining: saveCount(remaining), thresholds, owed }
  }

  /** Continues from a snapshot. Runs no callback. */
  override restore(snapshot: LifeManagerSnapshot): void {
    checkVersion(snapshot, 2)
    const stock = readStock(
      'snapshot',
      { ...snapshot, out: isOver(snapshot.state) || snapshot.state === 'offered' },
      snapshot.state === 'alive',
      this.rules.maxLives,
    )
    super.restore(snapshot)
    this.stocks[0] = stock
    this.turn = 0
    this.change()
  }

  protected takeTurn(): void {
    this.stocks[0].out = this.remaining === 0
    if (this.remaining > 0) this.spawn()
    else if (!this.offer()) this.endGame('onGameOver')
  }

  /** With no turn to pass, `canSpawn` can be asked first. It never holds back game over. */
  protected override respawn(): void {
    const isGameOver = !isOver(this.state) && this.remaining === 0
    if ((isGameOver || this.emit('canSpawn')) && this.field.due) this.next()
  }
}
