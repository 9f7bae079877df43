import {
  checkArray,
  checkChoice,
  checkFinite,
  checkFunction,
  checkInteger,
  checkObject,
  fail,
  readList,
} from '@retro/core'
import { checkName } from '../common/check.js'
import { checkData } from '../common/data.js'
import { compare } from '../common/ranking.js'
import type { ScoreOrder } from '../common/types.js'
import { randomKey } from '../table/record.js'
import { checkTime } from './calendar.js'
import { fromStoredId, toStoredId } from './ids.js'
import { Periods } from './periods.js'
import { oldestSpanKept, spanAt, spanLasting } from './spans.js'
import { storeError } from './store-error.js'
import type { BoardSettings, BoardStore, Placing, RankedRow, RowPage } from './stores/store.js'
import type {
  AroundOptions,
  FullEntry,
  LeaderboardOptions,
  Period,
  PeriodOptions,
  PlayerScore,
  RankedEntry,
  RankedPage,
  Standings,
  TopOptions,
} from './types.js'
import { checkTimeout, within } from './within.js'

const MAX_ROWS = 1000
/** Nothing is written to this period, so one that has expired reads as empty even before it is deleted. */
const EXPIRED = 'expired'

/**
 * Ranks every player, with one row for each player and period.
 * A bad argument makes a call reject with a TypeError or RangeError. A store that fails, or is silent for
 * `timeout`, makes it reject with an error whose `name` is `'RankStoreError'`.
 */
export class Leaderboard<Data = unknown> {
  /** As it was given. */
  readonly name: string
  readonly #order: ScoreOrder
  readonly #periods: Periods
  readonly #now: () => number
  readonly #settings: BoardSettings
  readonly #store: BoardStore
  #lastExpiry: { day: number; span: number } | undefined

  /** Checks the options. The store is not asked anything until the first call. */
  constructor(options: LeaderboardOptions) {
    const { name, store, order = 'highest', keep = 'best', ties = 'first' } = checkObject('options', options)
    const { periods = ['all'], timeZone = 'UTC', history = 30, timeout = 5000 } = options
    const { now = () => Date.now() } = options
    if (typeof store?.open !== 'function') fail('store', 'from memoryRanks, sqliteRanks or redisRanks', store)
    this.name = name
    this.#order = checkChoice('order', order, ['highest', 'lowest'])
    this.#periods = new Periods(periods, timeZone, history)
    this.#now = checkFunction('now', now)
    this.#settings = {
      name: toStoredId('name', name),
      keep: checkChoice('keep', keep, ['best', 'latest', 'sum']),
      // Not the zone's canonical name, which differs between engines and their versions.
      rules: `${order} ${keep} ${timeZone.toLowerCase()}`,
      sharesTies: checkChoice('ties', ties, ['first', 'shared']) === 'shared',
      timeout: checkTimeout(timeout),
    }
    this.#store = store.open(this.#settings)
  }

  /** Keeps Vue from wrapping it in a proxy, through which private fields cannot be read. */
  get [Symbol.toStringTag](): string {
    return 'Leaderboard'
  }

  /** The kinds of period that it ranks. */
  get periods(): readonly Period[] {
    return this.#periods.kinds
  }

  /** Enters a score on all of its periods or none, and resolves once the store has it. */
  async submit(entry: PlayerScore<Data>): Promise<Standings> {
    const now = this.#time()
    const { player, name, score, data, at = now } = checkObject('entry', entry)
    const isSum = this.#settings.keep === 'sum'
    // A Redis client may send a command again by itself, which must not add to a sum twice.
    const { id = isSum ? randomKey() : undefined } = entry
    const span = spanAt(now)
    // The reply to a player's newest score may be lost, and they may stay away for long before they send it again.
    const heldUntil = isSum ? spanLasting(span, this.#periods.lifetime) : span
    checkTime('at', at)
    checkData('data', data)
    const submission = {
      player: toStoredId('player', player),
      name: checkName('name', name),
      key: this.#flip(checkFinite('score', score)),
      date: at,
      data: JSON.stringify(data),
      periods: this.periods.map((kind) => this.#periods.find(kind, at, now)).filter((is) => is !== undefined),
      receipt: id === undefined ? undefined : { id: toStoredId('id', id), span, heldUntil },
    }
    this.#expire(now, span)
    const placings = await this.#ask(this.#store.submit(submission))
    if (placings === 'overflow') fail('score', 'small enough for the sum to be finite', score, true)
    return this.#standings(placings, now)
  }

  /** What submitting this `id` again would give, or null if it is not known. Changes nothing. */
  async recall(player: string, id: string): Promise<Standings | null> {
    const now = this.#time()
    const placings = await this.#ask(this.#store.recall(toStoredId('player', player), toStoredId('id', id)))
    return placings && this.#standings(placings, now)
  }

  /** The best rows, or with `offset`, a later page. */
  async top(options: TopOptions = {}): Promise<RankedPage> {
    const period = this.#period(options)
    const { limit = 10, offset = 0 } = options
    checkInteger('limit', limit, 1, MAX_ROWS)
    return this.#page(await this.#ask(this.#store.top(period, checkInteger('offset', offset), limit)))
  }

  /** The player's row and its neighbours. There are no entries if the player has no score. */
  async around(player: string, options: AroundOptions = {}): Promise<RankedPage> {
    const period = this.#period(options)
    const { distance = 5 } = options
    checkInteger('distance', distance, 0, MAX_ROWS / 2)
    return this.#page(await this.#ask(this.#store.around(period, toStoredId('player', player), distance)))
  }

  /** The rows of up to 1,000 players, such as friends, best first and with their ranks on the whole board. */
  async among(players: readonly string[], options: PeriodOptions = {}): Promise<RankedPage> {
    checkInteger('players.length', checkArray('players', players).length, 0, MAX_ROWS)
    const ids = [...new Set(readList('players', players, toStoredId))]
    return this.#page(await this.#ask(this.#store.among(this.#period(options), ids)))
  }

  /** The player's row with its `data`, or null if they have no score. */
  async get(player: string, options: PeriodOptions = {}): Promise<FullEntry<Data> | null> {
    const found = await this.#ask(this.#store.get(this.#period(options), toStoredId('player', player)))
    if (!found) return null
    const entry = this.#entry(found.row)
    return found.data === undefined ? entry : { ...entry, data: JSON.parse(found.data) }
  }

  /** The rank that a new player with this score would get: behind its equals, unless ties are shared. */
  async rankOf(score: number, options: PeriodOptions = {}): Promise<number> {
    return this.#ask(this.#store.rankOf(this.#period(options), this.#flip(checkFinite('score', score))))
  }

  /** Changes the player's name on every period. A player with no score is left unknown. */
  async rename(player: string, name: string): Promise<void> {
    await this.#ask(this.#store.rename(toStoredId('player', player), checkName('name', name)))
  }

  /** Deletes the player's rows, name, data and submit ids, from past periods too. */
  async remove(player: string): Promise<void> {
    await this.#ask(this.#store.remove(toStoredId('player', player)))
  }

  /** Deletes the whole board, after which its name can be used with other rules. */
  async clear(): Promise<void> {
    await this.#ask(this.#store.clear())
  }

  #time(): number {
    return checkTime('now()', this.#now())
  }

  /** Turns a score into the store's key, or back. Adding 0 turns -0 into 0. */
  #flip(value: number): number {
    return compare(value, 0, this.#order) + 0
  }

  #period(options: PeriodOptions): string {
    const now = this.#time()
    const { period = this.periods[0], at = now, ago = 0 } = checkObject('options', options)
    checkChoice('period', period, this.periods)
    if (checkInteger('ago', ago) > 0 && period === 'all') fail('ago', '0 for the period "all"', ago, true)
    return this.#periods.find(period, checkTime('at', at), now, ago) ?? EXPIRED
  }

  /** Goes with the first submit of each day. If it fails, the next submit tries again. */
  #expire(now: number, span: number): void {
    const day = this.#periods.today(now)
    if (this.#lastExpiry?.day === day && this.#lastExpiry.span === span) return
    this.#lastExpiry = { day, span }
    this.#store.expire({ oldest: this.#periods.oldestKept(now), span: oldestSpanKept(span) }).catch(() => {
      this.#lastExpiry = undefined
    })
  }

  #ask<Result>(call: Promise<Result>): Promise<Result> {
    return within(this.#settings.timeout, call, (cause) => storeError(this.name, cause))
  }

  #standings(placings: Placing[], now: number): Standings {
    const standings: Standings = {}
    for (const { period, rank, key, total, improved } of placings) {
      const kind = this.#periods.kindOf(period, now)
      if (kind) standings[kind] = { rank, score: this.#flip(key), total, improved }
    }
    return standings
  }

  #entry({ rank, player, name, key, date }: RankedRow): RankedEntry {
    return { rank, player: fromStoredId(player), name, score: this.#flip(key), date }
  }

  #page({ rows, total }: RowPage): RankedPage {
    return { entries: rows.map((row) => this.#entry(row)), total }
  }
}
