import { checkInteger, checkObject } from '@retro/core'
import { isOver, type LifeState } from './field.js'
import { LifeCycle } from './life-cycle.js'
import { CALLBACKS, type CallbackName } from './lives-base.js'
import { saveStock } from './stock.js'
import type { TurnsOptions } from './turns-options.js'
import { readTurnsSnapshot, type Step, type TurnsSnapshot } from './turns-snapshot.js'

/** Alternating play: one player is on the field, and the turn passes at each death. */
export class Turns extends LifeCycle {
  #step: Step = 'none'

  constructor(options: TurnsOptions = {}) {
    const { players = 2 } = checkObject('options', options)
    super(options, checkInteger('players', players, 1, 10_000), [...CALLBACKS, 'onTurn', 'onAllOut'])
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Turns'
  }

  /** How many take turns. It is fixed at construction. */
  get players(): number {
    return this.stocks.length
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
    return this.stocks[this.#checkPlayer(player)].remaining
  }

  /** A player's lives that are not on the field: the icons to draw. */
  reserve(player: number): number {
    return this.remaining(player) - (this.state === 'alive' && player === this.current ? 1 : 0)
  }

  /** Gives a player `count` lives (default: 1), up to `maxLives`. Does nothing once they are out. */
  add(player: number, count = 1): void {
    this.addTo(this.#checkPlayer(player), count)
  }

  /** Adds a life for each threshold that a player's score `total` is the first in this game to reach. */
  reportScore(player: number, total: number): void {
    this.scoreFor(this.#checkPlayer(player), total)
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
  override snapshot(): TurnsSnapshot {
    const players = this.stocks.map(saveStock)
    return { ...super.snapshot(), players, current: this.turn, step: this.#step }
  }

  /** Continues from a snapshot. Runs no callback. */
  override restore(snapshot: TurnsSnapshot): void {
    const stocks = readTurnsSnapshot(snapshot, this.players, this.rules.maxLives)
    super.restore(snapshot)
    this.stocks = stocks
    this.turn = snapshot.current
    this.#step = snapshot.step
    this.change()
  }

  protected override emitFor(name: CallbackName, player: number, event?: object): unknown {
    return this.emit(name, { player, ...event })
  }

  protected override enter(state: LifeState, timer?: number): void {
    super.enter(state, timer)
    this.#step = 'none'
  }

  /**
   * Each step is noted before its callback and left due, so that after a throw or a restore `update` takes up
   * the rest. A callback that moves the game on itself changes the step, which ends the work here.
   */
  protected takeTurn(canSpawn: () => unknown): void {
    const isOfferOver = this.state === 'offered'
    if (isOfferOver) this.enter('waiting', 0)
    if (this.#step === 'none') this.#step = 'pass'
    if (isOfferOver) this.emitFor('onGameOver', this.current)
    // A callback may forfeit for the next player, so it can take a round for each.
    for (let round = 0; round <= this.players * 2 && this.#step === 'pass'; round++) this.#pass()
    if (this.#step === 'spawn' && canSpawn() && this.#step === 'spawn') this.spawn()
  }

  /** Does the first of these that applies: a player's offer or game over, a change of turn, the end of the game. */
  #pass(): void {
    const stocks = this.stocks
    const beaten = stocks.findIndex(({ remaining, out }) => remaining === 0 && !out)
    const later = stocks.findIndex(({ out }, player) => !out && player > (this.turn ?? -1))
    const player = later >= 0 ? later : stocks.findIndex(({ out }) => !out)
    if (beaten >= 0) {
      stocks[beaten].out = true
      if (beaten !== this.turn || !this.offer()) this.emitFor('onGameOver', beaten)
    } else if (player >= 0) {
      const changed = player !== this.turn
      this.turn = player
      this.#step = 'spawn'
      if (changed) this.emitFor('onTurn', player)
    } else {
      this.endGame('onAllOut')
    }
  }

  #checkPlayer(player: number): number {
    return checkInteger('player', player, 0, this.players - 1)
  }
}
