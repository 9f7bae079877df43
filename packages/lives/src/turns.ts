import { checkInteger, readCallbacks } from '@retro/core'
import { isOver } from './field.js'
import { LifeCycle } from './life-cycle.js'
import { readRules } from './rules.js'
import type { TurnsOptions } from './turns-options.js'
import { readTurnsSnapshot, type TurnsSnapshot } from './turns-snapshot.js'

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

  /** The state as plain data, for `restore`. */
  snapshot(): TurnsSnapshot {
    const players = this.stocks.all.map((stock) => ({ ...stock }))
    return { version: 1, ...this.field.snapshot(), players, current: this.turn, step: this.step }
  }

  /** Continues from a snapshot. Runs no callback. */
  restore(snapshot: TurnsSnapshot): void {
    const stocks = readTurnsSnapshot(snapshot, this.players, this.rules.maxLives)
    this.field.restore(snapshot)
    Object.assign(this.stocks.all, stocks)
    this.turn = snapshot.current
    this.step = snapshot.step
  }

  #checkPlayer(player: number): number {
    return checkInteger('player', player, 0, this.players - 1)
  }
}
