import { checkCount, checkSnapshot, readCallbacks } from '@retro/core'
import { type FieldSnapshot, isOver } from './field.js'
import { LifeCycle } from './life-cycle.js'
import { type LifeRules, readRules } from './rules.js'
import { readStock, type Stock } from './stock.js'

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
export interface LifeManagerSnapshot extends FieldSnapshot, Omit<Stock, 'out'> {
  /** The format of this snapshot. */
  version: 1
}

/** One player's lives: deaths, respawns, protection, extra lives, game over and attract mode. */
export class LifeManager extends LifeCycle {
  constructor(options: LifeManagerOptions = {}) {
    const rules = readRules(options)
    const own = readCallbacks(options, ['canSpawn', 'onSpawn', 'onDeath', 'onGameOver', 'onExtraLife'])
    const { canSpawn = () => true } = own
    // With one player, no event needs to name them, and their game over is everyone's.
    super(1, rules, {
      canSpawn: () => canSpawn(),
      onSpawn: ({ zombie }) => own.onSpawn?.({ zombie }),
      onDeath: () => own.onDeath?.(),
      onExtraLife: () => own.onExtraLife?.(),
      onAllOut: own.onGameOver,
    })
  }

  /** The lives left, counting the one in play: 1 on the last life, 0 once it is lost. */
  get remaining(): number {
    return this.stocks.all[0].remaining
  }

  /** The lives not on the field: the icons to draw. */
  get reserve(): number {
    return this.remaining - (this.state === 'alive' ? 1 : 0)
  }

  /** After game over, spawns with `count` lives (default: `lives`). No score earns its life twice. */
  continue(count: number = this.rules.lives): void {
    checkCount('count', count, 1, this.rules.maxLives)
    if (!isOver(this.state)) return
    Object.assign(this.stocks.all[0], { remaining: count, out: false })
    this.enter('waiting')
    this.next()
  }

  /** Adds `count` lives (default: 1), up to `maxLives`. Does nothing after game over. */
  add(count = 1): void {
    this.stocks.add(0, count)
  }

  /** Adds a life for each threshold that the score `total` is the first in this game to reach. */
  reportScore(total: number): void {
    this.stocks.reportScore(0, total)
  }

  /** The state as plain data, for `restore`. */
  snapshot(): LifeManagerSnapshot {
    const { remaining, thresholds, owed } = this.stocks.all[0]
    return { version: 1, ...this.field.snapshot(), remaining, thresholds, owed }
  }

  /** Continues from a snapshot. Runs no callback. */
  restore(snapshot: LifeManagerSnapshot): void {
    checkSnapshot(snapshot)
    const { state } = snapshot
    const stock = readStock(
      'snapshot',
      { ...snapshot, out: isOver(state) },
      state === 'alive',
      this.rules.maxLives,
    )
    this.field.restore(snapshot)
    this.stocks.all[0] = stock
  }

  protected takeTurn(): void {
    this.stocks.all[0].out = this.remaining === 0
    if (this.remaining > 0) this.spawn()
    else this.endGame()
  }

  /** With no turn to pass, `canSpawn` can be asked first. It never holds back game over. */
  protected override respawn(): void {
    const isGameOver = this.state === 'waiting' && this.remaining === 0
    if ((isGameOver || this.canSpawn()) && this.field.due) this.next()
  }
}
