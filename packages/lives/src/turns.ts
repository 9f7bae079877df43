import { checkInteger, readCallbacks } from '@retro/core'
import { isOver, type LifeState } from './field.js'
import { LifeCycle } from './life-cycle.js'
import { readRules } from './rules.js'
import type { TurnsOptions } from './turns-options.js'
import { readTurnsSnapshot, type Step, type TurnsSnapshot } from './turns-snapshot.js'

const CALLBACKS = [
  'canSpawn',
  'onTurn',
  'onSpawn',
  'onDeath',
  'onGameOver',
  'onExtraLife',
  'onAllOut',
] as const

/** Alternating play: one player is on the field, and the turn passes at each death. */
export class Turns extends LifeCycle {
  #step: Step = 'none'

  constructor(options: TurnsOptions = {}) {
    const rules = readRules(options)
    const { players = 2 } = options
    super(checkInteger('players', players, 1, 10_000), rules, readCallbacks(options, CALLBACKS))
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
    this.stocks.add(this.#checkPlayer(player), count)
  }

  /** Adds a life for each threshold that a player's score `total` is the first in this game to reach. */
  reportScore(player: number, total: number): void {
    this.stocks.reportScore(this.#checkPlayer(player), total)
  }

  /** The current player loses every life, protected or not. If their spawn was next, the turn passes on. */
  override forfeit(): void {
    if (this.#step === 'spawn') this.#step = 'pass'
    super.forfeit()
  }

  /** The state as plain data, for `restore`. */
  snapshot(): TurnsSnapshot {
    const players = this.stocks.all.map((stock) => ({ ...stock }))
    return { version: 1, ...this.field.snapshot(), players, current: this.turn, step: this.#step }
  }

  /** Continues from a snapshot. Runs no callback. */
  restore(snapshot: TurnsSnapshot): void {
    const stocks = readTurnsSnapshot(snapshot, this.players, this.rules.maxLives)
    this.field.restore(snapshot)
    Object.assign(this.stocks.all, stocks)
    this.turn = snapshot.current
    this.#step = snapshot.step
  }

  protected override enter(state: LifeState, timer?: number): void {
    super.enter(state, timer)
    this.#step = 'none'
  }

  /**
   * Each step is noted before its callback and left due, so that after a throw or a restore `update` takes up
   * the rest. A callback that moves the game on itself changes the step, which ends the work here.
   */
  protected takeTurn(canSpawn: () => boolean): void {
    if (this.#step === 'none') this.#step = 'pass'
    // A callback may forfeit for the next player, so it can take a round for each.
    for (let round = 0; round <= this.players * 2 && this.#step === 'pass'; round++) this.#pass()
    if (this.#step === 'spawn' && canSpawn() && this.#step === 'spawn') this.spawn()
  }

  /** Does the first of these that applies: a player's game over, a change of turn, the end of the game. */
  #pass(): void {
    const stocks = this.stocks.all
    const beaten = stocks.findIndex(({ remaining, out }) => remaining === 0 && !out)
    const later = stocks.findIndex(({ out }, player) => !out && player > (this.turn ?? -1))
    const player = later >= 0 ? later : stocks.findIndex(({ out }) => !out)
    if (beaten >= 0) {
      stocks[beaten].out = true
      this.callbacks.onGameOver?.({ player: beaten })
    } else if (player >= 0) {
      const changed = player !== this.turn
      this.turn = player
      this.#step = 'spawn'
      if (changed) this.callbacks.onTurn?.({ player })
    } else {
      this.endGame()
    }
  }

  #checkPlayer(player: number): number {
    return checkInteger('player', player, 0, this.players - 1)
  }
}
