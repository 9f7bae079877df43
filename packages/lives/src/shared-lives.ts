import { checkInteger, fail, Sum, toMicros } from '@retro/core'
import { type DieOptions, isForced } from './die-options.js'
import { Field, type LifeState } from './field.js'
import { LivesBase } from './lives-base.js'
import { checkLives, type LifeRules } from './rules.js'
import type { SharedLivesOptions } from './shared-lives-options.js'
import { readSharedLivesSnapshot, type SharedLivesSnapshot } from './shared-lives-snapshot.js'
import { type Stock, saveStock } from './stock.js'

/** A timer that has run out stays at this many ms until `update` has acted on it, and then goes to 0. */
const RUN_OUT = 1e-9

const isRunning = ({ timer }: Field): boolean => timer.value > 0 && timer.value < Infinity
const hasRunOut = ({ timer }: Field): boolean => timer.value > 0 && toMicros(timer.value) <= 0

/** Co-op play: everyone is on the field at once, and the team has one pool of lives. */
export class SharedLives extends LivesBase {
  #fields: Field[]
  /** The players who are not on the field, the longest waiting first. */
  #queue: number[]

  constructor(options: SharedLivesOptions = {}) {
    super(options)
    const { players = 2, attract, continues }: SharedLivesOptions & LifeRules = options
    if (attract) fail('attract', 'left out for SharedLives', attract)
    if (continues) fail('continues', 'left out for SharedLives', continues)
    this.#fields = Array.from({ length: checkInteger('players', players, 1, 100) }, () => new Field())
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

  get #pool(): Stock {
    return this.stocks[0]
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
  start(count: number = this.rules.lives): void {
    this.reset(checkLives('count', count, 0, this.rules.maxLives), false)
    this.#queue = [...this.#fields.keys()]
    this.#bringAllBack()
  }

  /** Once the pool is empty, refills it with `count` lives (default: `lives`), and returns whether it did. */
  continue(count: number = this.rules.lives): boolean {
    checkLives('count', count, 1, this.rules.maxLives)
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
    field.enter('waiting', Math.max(RUN_OUT, this.rules.respawnDelay))
    this.change(() => this.emit('onDeath', { player }))
    return true
  }

  /** Ends a waiting player's delay. They spawn if there is a life for them, whatever `canSpawn` says. */
  next(player: number): void {
    if (this.stateOf(player) !== 'waiting') return
    this.#fields[player].enter('waiting', 0)
    this.change(() => this.#settle((each) => each === player || this.#canSpawn(each)))
  }

  /** Protects a player on the field for `ms` from now, unless already protected for longer. */
  protect(player: number, ms: number): void {
    this.change(() => this.#fieldOf(player).protect(ms))
  }

  /** Adds `count` lives (default: 1), up to `maxLives`. Whoever was waiting only for a life comes back. */
  add(count = 1): void {
    this.addTo(0, count)
  }

  /** Adds a life for each threshold that the team's score `total` is the first in this game to reach. */
  reportScore(total: number): void {
    this.scoreFor(0, total)
  }

  /** The state as plain data, for `restore`. */
  snapshot(): SharedLivesSnapshot {
    const players = this.#fields.map((field) => field.snapshot())
    return { version: 1, ...saveStock(this.#pool), players, queue: [...this.#queue] }
  }

  /** Continues from a snapshot. Runs no callback. */
  restore(snapshot: SharedLivesSnapshot): void {
    const { pool, fields, queue } = readSharedLivesSnapshot(snapshot, this.players, this.rules.maxLives)
    this.stocks[0] = pool
    this.#fields = fields
    this.#queue = queue
    this.change()
  }

  protected read(): unknown[] {
    return this.#fields.flatMap((field) => [field.state, field.timeIn('alive')])
  }

  protected override payOwed(): void {
    if (this.#pool.owed === 0) return
    super.payOwed()
    this.#settle()
  }

  protected advance(dt: number): void {
    const rest = new Sum(dt)
    for (;;) {
      this.#actOnTimers()
      // A zero delay that a callback has just begun is left for later, so that it cannot loop.
      const running = this.#fields.filter((field) => isRunning(field) && !hasRunOut(field))
      const first = Math.min(...running.map(({ timer }) => timer.value))
      const isReached = toMicros(first - rest.value) <= 0
      const ms = isReached ? first : rest.value
      for (const { timer } of running) {
        timer.add(-ms)
        if (timer.value < RUN_OUT) timer.set(RUN_OUT)
      }
      if (!isReached) return
      rest.add(-ms)
    }
  }

  #actOnTimers(): void {
    this.#settle()
    for (let player = 0; player < this.players; player++) {
      const field = this.#fields[player]
      if (!hasRunOut(field)) continue
      field.timer.set(0)
      if (field.state === 'alive') this.emit('onVulnerable', { player })
      else this.#settle()
    }
  }

  #bringAllBack(): void {
    for (const field of this.#fields) field.enter('waiting', 0)
    this.change(() => this.#settle(() => true))
  }

  /** Spawns those whose delay is over and whose turn for a life has come, or else ends the game. */
  #settle(canSpawn = (player: number): boolean => this.#canSpawn(player)): void {
    // Asked afresh each time, as any callback may change anything.
    const isNext = (player: number): boolean =>
      this.#isReady(player) && this.#queue.indexOf(player) < this.reserve
    for (const player of [...this.#queue]) {
      if (!isNext(player) || !canSpawn(player) || !isNext(player)) continue
      this.#queue.splice(this.#queue.indexOf(player), 1)
      this.#fields[player].enter('alive', this.rules.invulnerableFor)
      this.emit('onSpawn', { player })
    }
    if (this.remaining > 0 || this.#pool.owed > 0 || !this.#isReady(this.#queue[this.players - 1])) return
    this.#pool.out = true
    for (const field of this.#fields) field.enter('over')
    this.emit('onGameOver')
  }

  #isReady(player: number): boolean {
    const { state, timer } = this.#fields[player]
    return state === 'waiting' && timer.value === 0
  }

  #canSpawn(player: number): boolean {
    return !!this.emit('canSpawn', { player })
  }

  #fieldOf(player: number): Field {
    return this.#fields[checkInteger('player', player, 0, this.players - 1)]
  }
}
