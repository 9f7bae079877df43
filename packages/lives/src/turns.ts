import { checkInteger } from '@retro/core'
import { callbacksIn } from './callbacks.js'
import { isOver, type LifeState } from './field.js'
import { LifeCycle } from './life-cycle.js'
import { saveStock } from './stock.js'
import type { TurnsOptions } from './turns-options.js'
import { readTurnsSnapshot, type Step, type TurnsSnapshot } from './turns-snapshot.js'

/** Alternating play: one player is on the field, and the turn passes at each death. */
export class Turns extends LifeCycle {
  #step: Step = 'none'
  readonly #callbacks: TurnsOptions

  constructor(options: TurnsOptions = {}) {
    const callbacks = callbacksIn(options, 'onTurn', 'onAllOut')
    const { players = 2 } = options
    super(options, checkInteger('players', players, 1, 10_000), {
      canSpawn: (player) => !callbacks.canSpawn || callbacks.canSpawn({ player }),
      onSpawn: (player, zombie) => callbacks.onSpawn?.({ player, zombie }),
      onDeath: (player) => callbacks.onDeath?.({ player }),
      onExtraLife: (player) => callbacks.onExtraLife?.({ player }),
      onVulnerable: (player) => callbacks.onVulnerable?.({ player }),
      onContinueOffer: (player) => callbacks.onContinueOffer?.({ player }),
      onEnd: () => callbacks.onAllOut?.(),
    })
    this.#callbacks = callbacks
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Turns'
  }

  /** How many take turns. It is fixed at construction. */
  get players(): number {
    return this.stocks.all.length
  }

  /** The player whose turn it is, or was last. */
  get current(): number {
    return this.turn ?? 0
  }

  /** Whether every player is out. */
  get over(): boolean {
    return isOver(this.state)
  }

  /** A player's lives, counting the one in play. */
  remaining(player: number): number {
    return this.stocks.all[this.#checkPlayer(player)].remaining
  }

  /** A player's lives that are not on the field: the icons to draw. */
  reserve(player: number): number {
    return this.remaining(player) - (this.state === 'alive' && player === this.current ? 1 : 0)
  }

  /** Gives a player `count` lives (default: 1), up to `maxLives`. Does nothing once they are out. */
  add(player: number, count = 1): void {
    this.stocks.owe(this.#checkPlayer(player), count)
    this.payOwedTo(player)
  }

  /** Adds a life for each threshold that a player's score `total` is the first in this game to reach. */
  reportScore(player: number, total: number): void {
    this.stocks.oweForScore(this.#checkPlayer(player), total)
    this.payOwedTo(player)
  }

  /**
   * Gives `count` lives (default: `lives`) to a player who has none, and returns whether it did. They play when
   * their turn next comes. With `continues`, it needs and spends a credit.
   */
  continue(player: number, count: number = this.rules.lives): boolean {
    return this.refill(this.#checkPlayer(player), count)
  }

  /** The current player loses every life, protected or not. If their spawn was next, the turn passes on. */
  override forfeit(): void {
    if (this.#step === 'spawn') this.#step = 'pass'
    super.forfeit()
  }

  /** The state as plain data, for `restore`. */
  snapshot(): TurnsSnapshot {
    const players = this.stocks.all.map(saveStock)
    return { ...this.saveCycle(), players, current: this.turn, step: this.#step }
  }

  /** Continues from a snapshot. Runs no callback. */
  restore(snapshot: TurnsSnapshot): void {
    const stocks = readTurnsSnapshot(snapshot, this.players, this.rules.maxLives)
    this.restoreCycle(snapshot, () => {
      this.stocks.all = stocks
      this.turn = snapshot.current
      this.#step = snapshot.step
    })
  }

  protected override enter(state: LifeState, timeLeft?: number): void {
    super.enter(state, timeLeft)
    this.#step = 'none'
  }

  /**
   * Each step is noted before its callback and left due, so that after a throw or a restore `update` takes up
   * the rest. A callback that moves the game on itself changes the step, which ends the work here.
   */
  protected takeTurn(canSpawn: () => boolean): void {
    const isOfferOver = this.state === 'offered'
    if (isOfferOver) this.enter('waiting', 0)
    if (this.#step === 'none') this.#step = 'pass'
    if (isOfferOver) this.#callbacks.onGameOver?.({ player: this.current })
    // A callback may forfeit for the next player, so it can take a round for each.
    for (let round = 0; round <= this.players * 2 && this.#step === 'pass'; round++) this.#pass()
    if (this.#step === 'spawn' && canSpawn() && this.#step === 'spawn') this.spawn()
  }

  /** Does the first of these that applies: a player's offer or game over, a change of turn, the end of the game. */
  #pass(): void {
    const stocks = this.stocks.all
    const beaten = stocks.findIndex(({ remaining, out }) => remaining === 0 && !out)
    const later = stocks.findIndex(({ out }, player) => !out && player > (this.turn ?? -1))
    const player = later >= 0 ? later : stocks.findIndex(({ out }) => !out)
    if (beaten >= 0) {
      stocks[beaten].out = true
      if (beaten !== this.turn || !this.offerContinue()) this.#callbacks.onGameOver?.({ player: beaten })
    } else if (player >= 0) {
      const changed = player !== this.turn
      this.turn = player
      this.#step = 'spawn'
      if (changed) this.#callbacks.onTurn?.({ player })
    } else {
      this.endGame()
    }
  }

  #checkPlayer(player: number): number {
    return checkInteger('player', player, 0, this.players - 1)
  }
}
