import { checkInteger, fail, Sum, toMicros, UpdateGuard } from '@retro/core'
import { callbacksIn } from './callbacks.js'
import { type DieOptions, isForced } from './die-options.js'
import { Field, type LifeState } from './field.js'
import { checkLives, type LifeRules, type Rules, readRules } from './rules.js'
import type { SharedLivesOptions } from './shared-lives-options.js'
import { readSharedLivesSnapshot, type SharedLivesSnapshot } from './shared-lives-snapshot.js'
import { type Stock, saveStock } from './stock.js'
import { Stocks } from './stocks.js'

/** A timer that has run out stays at this many ms, in a snapshot too, until `update` has acted on it. */
const RUN_OUT = 1e-9
const TEAM = 0

const isRunning = ({ timeLeft }: Field): boolean => toMicros(timeLeft) > 0 && timeLeft < Infinity
const hasRunOut = ({ timeLeft }: Field): boolean => timeLeft > 0 && toMicros(timeLeft) <= 0

/**
 * Co-op play: everyone is on the field at once, and the team has one pool of lives. When a life is earned, the player
 * who has waited longest comes back first.
 */
export class SharedLives {
  readonly #rules: Rules
  readonly #callbacks: SharedLivesOptions
  readonly #stocks: Stocks
  readonly #guard = new UpdateGuard()
  #fields: Field[]
  /** The players who are not on the field, the longest waiting first. */
  #queue: number[]

  constructor(options: SharedLivesOptions = {}) {
    this.#callbacks = callbacksIn(options)
    const { players = 2, attract, continues }: SharedLivesOptions & LifeRules = options
    this.#rules = readRules(options, checkInteger('players', players, 1, 100))
    if (attract) fail('attract', 'left out for SharedLives', attract)
    if (continues) fail('continues', 'left out for SharedLives', continues)
    this.#stocks = new Stocks(1, this.#rules, () => this.#callbacks.onExtraLife?.())
    this.#fields = Array.from({ length: players }, () => new Field())
    this.#queue = [...this.#fields.keys()]
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'SharedLives'
  }

  /** How many play. It is fixed at construction. */
  get players(): number {
    return this.#fields.length
  }

  /** The lives in the pool, counting those in play. */
  get remaining(): number {
    return this.#pool.remaining
  }

  /** The lives that are not on the field: the icons to draw. */
  get reserve(): number {
    return this.remaining - (this.players - this.#queue.length)
  }

  /** Whether the game is over. */
  get over(): boolean {
    return this.#pool.out
  }

  /** Adds a listener, which runs after each call that changes a reading. Returns a function that removes it. */
  get subscribe(): (listener: () => void) => () => void {
    return this.#guard.subscriber(() => [
      this.remaining,
      this.#fields.map((field) => [field.state, field.timeIn('alive')]),
    ])
  }

  get #pool(): Stock {
    return this.#stocks.all[TEAM]
  }

  /** Lets `dt` ms pass, for protection and for every wait. A negative `dt` counts as 0. */
  update(dt: number): void {
    const ms = this.#guard.begin(dt)
    try {
      this.#payOwed()
      this.#advance(ms)
    } finally {
      this.#guard.end()
    }
  }

  /** `'waiting'`, `'alive'` or `'over'`. */
  stateOf(player: number): LifeState {
    return this.#fieldOf(player).state
  }

  /** Whether a player is protected from `die`. */
  invulnerable(player: number): boolean {
    return this.invulnerableRemaining(player) > 0
  }

  /** The ms of protection that a player has left. */
  invulnerableRemaining(player: number): number {
    return this.#fieldOf(player).timeIn('alive')
  }

  /** Begins a new game with `count` lives (default: `lives`), forgets the score, and spawns the players in order. */
  start(count: number = this.#rules.lives): void {
    this.#stocks.reset(checkLives('count', count, 0, this.#rules.maxLives))
    this.#queue = [...this.#fields.keys()]
    this.#bringAllBack()
  }

  /** Once the pool is empty, refills it with `count` lives (default: `lives`), and returns whether it did. */
  continue(count: number = this.#rules.lives): boolean {
    checkLives('count', count, 1, this.#rules.maxLives)
    if (this.remaining > 0) return false
    Object.assign(this.#pool, { remaining: count, out: false })
    this.#bringAllBack()
    return true
  }

  /** A player takes a hit. It returns whether that counted, and never respawns by itself. */
  die(player: number, options: DieOptions = {}): boolean {
    const field = this.#fieldOf(player)
    if ((!isForced(options) && this.invulnerable(player)) || field.state !== 'alive') return false
    this.#pool.remaining--
    this.#queue.push(player)
    field.enter('waiting', Math.max(RUN_OUT, this.#rules.respawnDelay))
    this.#guard.change(() => this.#callbacks.onDeath?.({ player }))
    return true
  }

  /** Ends a waiting player's delay. They spawn if there is a life for them, whatever `canSpawn` says. */
  next(player: number): void {
    if (this.stateOf(player) !== 'waiting') return
    this.#fields[player].enter('waiting', 0)
    this.#guard.change(() => this.#settle((each) => each === player || this.#canSpawn(each)))
  }

  /** Protects a player on the field for `ms` from now, unless already protected for longer. */
  protect(player: number, ms: number): void {
    this.#fieldOf(player).protect(ms)
    this.#guard.changed()
  }

  /** Adds `count` lives (default: 1), up to `maxLives`. Whoever was waiting only for a life comes back. */
  add(count = 1): void {
    this.#stocks.owe(TEAM, count)
    this.#guard.change(() => this.#payOwed())
  }

  /** Adds a life for each threshold that the team's score `total` is the first in this game to reach. */
  reportScore(total: number): void {
    this.#stocks.oweForScore(TEAM, total)
    this.#guard.change(() => this.#payOwed())
  }

  /** The state as plain data, for `restore`. */
  snapshot(): SharedLivesSnapshot {
    const players = this.#fields.map((field) => field.snapshot())
    return { version: 1, ...saveStock(this.#pool), players, queue: [...this.#queue] }
  }

  /** Continues from a snapshot. Runs no callback. */
  restore(snapshot: SharedLivesSnapshot): void {
    const { pool, fields, queue } = readSharedLivesSnapshot(snapshot, this.players, this.#rules.maxLives)
    this.#stocks.all = [pool]
    this.#fields = fields
    this.#queue = queue
    this.#guard.changed()
  }

  #payOwed(): void {
    if (this.#pool.owed === 0) return
    this.#stocks.payOwed()
    this.#settle()
  }

  /** Goes from one timer's end to the next, so that callbacks come in order at any frame rate. */
  #advance(dt: number): void {
    const rest = new Sum(dt)
    for (;;) {
      this.#actOnTimers()
      // A zero delay that a callback has just begun is left for later, so that it cannot loop.
      const running = this.#fields.filter(isRunning)
      const first = Math.min(...running.map(({ timeLeft }) => timeLeft))
      const isReached = toMicros(first - rest.value) <= 0
      const ms = isReached ? first : rest.value
      for (const field of running) field.countDown(ms, RUN_OUT)
      if (!isReached) return
      rest.add(-ms)
    }
  }

  #actOnTimers(): void {
    this.#settle()
    for (let player = 0; player < this.players; player++) {
      const field = this.#fields[player]
      if (!hasRunOut(field)) continue
      field.enter(field.state, 0)
      if (field.state === 'alive') this.#callbacks.onVulnerable?.({ player })
      else this.#settle()
    }
  }

  #bringAllBack(): void {
    for (const field of this.#fields) field.enter('waiting', 0)
    this.#guard.change(() => this.#settle(() => true))
  }

  /** Spawns those whose delay is over and whose turn for a life has come, or else ends the game. */
  #settle(canSpawn = (player: number): boolean => this.#canSpawn(player)): void {
    // Asked afresh each time, as any callback may change anything.
    const isNext = (player: number): boolean =>
      this.#isReady(player) && this.#queue.indexOf(player) < this.reserve
    for (const player of [...this.#queue]) {
      if (!isNext(player) || !canSpawn(player) || !isNext(player)) continue
      this.#queue.splice(this.#queue.indexOf(player), 1)
      this.#fields[player].enter('alive', this.#rules.invulnerableFor)
      this.#callbacks.onSpawn?.({ player })
    }
    if (this.remaining > 0 || this.#pool.owed > 0 || !this.#isReady(this.#queue[this.players - 1])) return
    this.#pool.out = true
    for (const field of this.#fields) field.enter('over')
    this.#callbacks.onGameOver?.()
  }

  #isReady(player: number): boolean {
    const { state, timeLeft } = this.#fields[player]
    return state === 'waiting' && timeLeft === 0
  }

  #canSpawn(player: number): boolean {
    return !this.#callbacks.canSpawn || this.#callbacks.canSpawn({ player })
  }

  #fieldOf(player: number): Field {
    return this.#fields[checkInteger('player', player, 0, this.players - 1)]
  }
}
