import { checkFinite, checkInteger, readCallbacks } from './check.js'
import { Field, isOver, type LifeState } from './field.js'
import { type Rules, readRules } from './rules.js'
import { newStock, payOwed, reachThresholds } from './stock.js'
import type { TurnsOptions } from './turns-options.js'
import { type Player, readTurnsSnapshot, type Step, type TurnsSnapshot } from './turns-snapshot.js'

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
export class Turns {
  readonly #callbacks: TurnsOptions
  readonly #rules: Rules
  readonly #players: Player[]
  readonly #field = new Field()
  #current: number | null = null
  #step: Step = 'none'

  constructor(options: TurnsOptions = {}) {
    this.#rules = readRules(options)
    this.#callbacks = readCallbacks(options, CALLBACKS)
    const { players = 2 } = options
    const length = checkInteger('players', players, 1, 10_000)
    this.#players = Array.from({ length }, () => ({ ...newStock(this.#rules.lives), out: false }))
  }

  /** How many take turns. It is fixed at construction. */
  get players(): number {
    return this.#players.length
  }

  /** The player whose turn it is, or was last. */
  get current(): number {
    return this.#current ?? 0
  }

  /** `'waiting'`, `'alive'`, `'over'` or `'zombie'`. */
  get state(): LifeState {
    return this.#field.state
  }

  /** Whether every player is out. */
  get over(): boolean {
    return isOver(this.state)
  }

  /** Whether the player on the field is protected from `die()`. */
  get invulnerable(): boolean {
    return this.#field.protection > 0
  }

  /** The ms of protection left. */
  get invulnerableRemaining(): number {
    return this.#field.protection
  }

  /** A player's lives, counting the one in play. */
  remaining(player: number): number {
    return this.#player(player).remaining
  }

  /** A player's lives that are not on the field: the icons to draw. */
  reserve(player: number): number {
    return this.remaining(player) - (this.state === 'alive' && player === this.current ? 1 : 0)
  }

  /** Begins a new game with `count` lives each (default: `lives`), and calls `next()` for player 0. */
  start(count: number = this.#rules.lives): void {
    checkInteger('count', count, 0, this.#rules.maxLives)
    const out = count === 0 && this.#rules.attract
    for (const player of this.#players) Object.assign(player, newStock(count), { out })
    this.#current = null
    this.#enter(out ? 'over' : 'waiting')
    this.next()
  }

  /** Takes a hit, and returns whether it counted. It never passes the turn by itself. */
  die(): boolean {
    const player = this.current
    if (this.state === 'alive' && !this.invulnerable) this.#players[player].remaining--
    else if (this.state !== 'zombie') return false
    this.#enter(this.over ? 'over' : 'waiting', this.#rules.respawnDelay)
    this.#callbacks.onDeath?.({ player })
    return true
  }

  /** The current player loses every life, protected or not. Whoever is on the field dies. */
  forfeit(): void {
    const alive = this.state === 'alive'
    // The life in play is left for die() to take.
    Object.assign(this.#players[this.current], { remaining: alive ? 1 : 0, owed: 0 })
    if (alive) this.#enter('alive', 0)
    if (this.#step === 'spawn') this.#step = 'pass'
    this.die()
  }

  /** Passes the turn and spawns, without waiting. Does nothing while someone is on the field. */
  next(): void {
    this.#advance(() => true)
  }

  /** Lets `dt` ms pass: runs protection down, and calls `next()` once `respawnDelay` has passed. */
  update(dt: number): void {
    this.#field.update(dt, this.#payOwed, this.#respawn)
  }

  /** Protects the player on the field for `ms` from now, unless already protected for longer. */
  protect(ms: number): void {
    this.#field.protect(ms)
  }

  /** Gives a player `count` lives (default: 1), up to `maxLives`. Does nothing once they are out. */
  add(player: number, count = 1): void {
    const stock = this.#player(player)
    checkInteger('count', count)
    if (stock.out) return
    stock.owed += count
    this.#payOwed()
  }

  /** Adds a life for each threshold that a player's score `total` is the first in this game to reach. */
  reportScore(player: number, total: number): void {
    const stock = this.#player(player)
    checkFinite('total', total)
    if (stock.out) return
    reachThresholds(stock, this.#rules.livesEarnedBy(total))
    this.#payOwed()
  }

  /** The state as plain data, for `restore`. */
  snapshot(): TurnsSnapshot {
    const players = this.#players.map((player) => ({ ...player }))
    return { version: 1, ...this.#field.snapshot(), players, current: this.#current, step: this.#step }
  }

  /** Continues from a snapshot. Runs no callback. */
  restore(snapshot: TurnsSnapshot): void {
    const players = readTurnsSnapshot(snapshot, this.#players.length, this.#rules.maxLives)
    this.#field.restore(snapshot)
    for (const [index, player] of players.entries()) Object.assign(this.#players[index], player)
    this.#current = snapshot.current
    this.#step = snapshot.step
  }

  #player(player: number): Player {
    return this.#players[checkInteger('player', player, 0, this.#players.length - 1)]
  }

  #enter(state: LifeState, timer?: number): void {
    this.#field.enter(state, timer)
    this.#step = 'none'
  }

  readonly #payOwed = (): void => {
    this.#players.forEach((stock, player) => {
      if (stock.owed > 0)
        payOwed(stock, this.#rules.maxLives, () => this.#callbacks.onExtraLife?.({ player }))
    })
  }

  readonly #respawn = (): void => {
    const { canSpawn = () => true } = this.#callbacks
    this.#advance(() => canSpawn({ player: this.current }))
  }

  /**
   * Each step is noted before its callback and left due, so that after a throw or a restore `update` takes up
   * the rest. A callback that moves the game on itself changes the step, which ends the work here.
   */
  #advance(canSpawn: () => boolean): void {
    this.#payOwed()
    if (this.state !== 'waiting' && !(this.state === 'over' && this.#rules.attract)) return
    this.#field.enter(this.state, 0)
    if (this.state === 'over') this.#spawnZombie(canSpawn)
    else this.#takeTurn(canSpawn)
  }

  #takeTurn(canSpawn: () => boolean): void {
    if (this.#step === 'none') this.#step = 'pass'
    // A callback may forfeit for the next player, so it can take a round for each.
    for (let round = 0; round <= this.#players.length * 2 && this.#step === 'pass'; round++) this.#pass()
    if (this.#step !== 'spawn' || !canSpawn() || this.#step !== 'spawn') return
    this.#enter('alive', this.#rules.invulnerableFor)
    this.#callbacks.onSpawn?.({ player: this.current, zombie: false })
  }

  /** Does the first of these that applies: a player's game over, a change of turn, the end of the game. */
  #pass(): void {
    const players = this.#players
    const beaten = players.findIndex(({ remaining, out }) => remaining === 0 && !out)
    const later = players.findIndex(({ out }, player) => !out && player > (this.#current ?? -1))
    const player = later >= 0 ? later : players.findIndex(({ out }) => !out)
    if (beaten >= 0) {
      players[beaten].out = true
      this.#callbacks.onGameOver?.({ player: beaten })
    } else if (player >= 0) {
      const changed = player !== this.#current
      this.#current = player
      this.#step = 'spawn'
      if (changed) this.#callbacks.onTurn?.({ player })
    } else {
      this.#enter('over', this.#rules.attract ? 0 : Infinity)
      this.#callbacks.onAllOut?.()
      this.#spawnZombie(() => true)
    }
  }

  #spawnZombie(canSpawn: () => boolean): void {
    const isDue = (): boolean => this.state === 'over' && this.#field.due
    if (!isDue() || !canSpawn() || !isDue()) return
    this.#enter('zombie')
    this.#callbacks.onSpawn?.({ player: this.current, zombie: true })
  }
}
