import {
  checkArray,
  checkChoice,
  checkFinite,
  checkFunction,
  checkInteger,
  checkObject,
  checkRange,
  fail,
  readList,
} from '@retro/core'
import { checkTime } from '../calendar/day-starts.js'
import type { CalendarPeriod, DatedPeriod } from '../calendar/types.js'
import { checkName } from '../common/check.js'
import type { ScoreOrder } from '../common/types.js'
import { within } from '../common/within.js'
import { randomKey } from '../table/record.js'
import { DailyStore } from './daily-store.js'
import { checkId, toStoredId } from './ids.js'
import { type LocatedPeriod, Periods } from './periods.js'
import { Results } from './results.js'
import { flip, settingsOf } from './rules.js'
import { checkFields } from './score-fields.js'
import { spanLasting, spanOf } from './spans.js'
import { storeError } from './store-error.js'
import {
  type BoardSettings,
  type BoardStore,
  checkStore,
  type RowPage,
  type Submission,
  type Today,
} from './stores/store.js'
import { LAST_TIE, toTie } from './ties.js'
import type {
  AroundOptions,
  BeginOptions,
  BegunSubmit,
  FullEntry,
  LeaderboardOptions,
  Period,
  PeriodOptions,
  PlayerScore,
  RankedPage,
  RankOfOptions,
  Standings,
  TopOptions,
} from './types.js'

const MAX_ROWS = 1000
const MAX_AGO = 1_000_000

const checkAgo = (ago: number): number => checkInteger('ago', ago, 0, MAX_AGO)

/** `begin` puts a ticket in the entry, so that a `submit` which a subclass has wrapped still sees each score. */
const TICKET = Symbol('ticket')

interface Ticket {
  known: number
  isRemoved: boolean
}

/** For `swapBoards`. */
export const settingsByBoard: WeakMap<object, BoardSettings> = new WeakMap()

/**
 * Ranks every player, with one row for each player and period.
 * A bad argument makes a call reject with a TypeError or RangeError. A store that fails, or is silent for
 * `timeout`, makes it reject with an error whose `name` is `'RankStoreError'`.
 */
export class Leaderboard<Data = unknown, Details = unknown> {
  /** As it was given. */
  readonly name: string
  /** As it was given. */
  readonly tieBreak: ScoreOrder | undefined
  readonly #order: ScoreOrder
  readonly #periods: Periods
  readonly #results: Results<Data, Details>
  readonly #now: () => number
  readonly #settings: BoardSettings
  readonly #days: DailyStore

  /** Checks the options. The store is not asked anything until the first call. */
  constructor(options: LeaderboardOptions) {
    const { name, store, order = 'highest', tieBreak, periods = ['all'] } = checkObject('options', options)
    const { now = () => Date.now() } = options
    checkStore(store)
    this.name = name
    this.tieBreak = tieBreak
    this.#order = order
    this.#periods = new Periods(periods, options)
    this.#now = checkFunction('now', now)
    this.#settings = settingsOf(options, this.periods)
    this.#results = new Results(order, tieBreak, this.periods)
    settingsByBoard.set(this, this.#settings)
    this.#days = new DailyStore(store.open(this.#settings), this.#periods)
  }

  /** Keeps Vue from wrapping it in a proxy, through which private fields cannot be read. */
  get [Symbol.toStringTag](): string {
    return 'Leaderboard'
  }

  /** The kinds of period that it ranks. */
  get periods(): readonly Period[] {
    return this.#periods.kinds
  }

  /** Enters a score on all of its periods or none, and resolves once the store has it. A removed `id` gives `{}`. */
  async submit(entry: PlayerScore<Data, Details>): Promise<Standings> {
    const now = this.#time()
    const dated = this.#days.at(now)
    const { player, name, score, tieBreak, details, data, at = now } = checkObject('entry', entry)
    const checked = checkFields({ name, score, details, data })
    const { [TICKET]: ticket } = entry as { [TICKET]?: Ticket }
    checkTime('at', at)
    const submission = {
      player: toStoredId('player', player),
      name: checked.name,
      key: flip(score, this.#order),
      tie: this.#tieOf(tieBreak),
      date: at,
      details: JSON.stringify(details),
      data: JSON.stringify(data),
      periods: this.periods.map((kind) => this.#periods.find(kind, at)),
      known: ticket?.known,
      receipt: this.#receiptOf(entry, dated.today),
    }
    this.#days.expireOnce(dated)
    const placings = await this.#ask(dated.store.submit(submission))
    if (placings === 'overflow') fail('score', 'small enough for the sum to be finite', score, true)
    if (placings === 'reused')
      fail(
        'id',
        'new for each score: it is for sending one score again, and `player` names the row',
        submission.receipt?.id,
        true,
      )
    if (placings !== 'removed') return this.#results.standings(placings)
    if (ticket) ticket.isRemoved = true
    return {}
  }

  /**
   * Call it before a slow check of a score, or for one that has waited to be sent. The `submit` that it gives cannot
   * undo a `remove` or `rename` made since the score was, in any process: the score is left out, or counts under the
   * new name. `leaderboardHandler` uses it.
   */
  async begin(player: string, options: BeginOptions = {}): Promise<BegunSubmit<Data, Details>> {
    const { id, age = 0 } = checkObject('options', options)
    const start = await this.#ask(
      this.#days
        .at(this.#time())
        .store.begin(
          toStoredId('player', player),
          id === undefined ? id : toStoredId('id', id),
          Math.floor(checkRange('age', age, 0, Number.MAX_SAFE_INTEGER)),
        ),
    )
    if (start === 'removed') return { status: start }
    if (typeof start !== 'number') return { status: 'counted', standings: this.#results.standings(start) }
    return {
      status: 'new',
      submit: async (entry) => {
        const ticket: Ticket = { known: start, isRemoved: false }
        const whole = { ...checkObject('entry', entry), player, id, [TICKET]: ticket }
        const standings = await this.submit(whole)
        return ticket.isRemoved ? null : standings
      },
    }
  }

  /** What submitting this `id` again would give, or null if it is not known. Changes nothing. */
  async recall(player: string, id: string): Promise<Standings | null> {
    const begun = await this.begin(player, { id: checkId('id', id) })
    return begun.status === 'counted' ? begun.standings : null
  }

  /** The best rows, or with `offset`, a later page. */
  top(options: TopOptions = {}): Promise<RankedPage<Details>> {
    return this.#page(options, (store, period) => {
      const { limit = 10, offset = 0 } = options
      return store.top(period, checkInteger('offset', offset), checkInteger('limit', limit, 1, MAX_ROWS))
    })
  }

  /** The player's row and its neighbours. There are no entries if the player has no score. */
  around(player: string, options: AroundOptions = {}): Promise<RankedPage<Details>> {
    return this.#page(options, (store, period) => {
      const { distance = 5 } = options
      checkInteger('distance', distance, 0, MAX_ROWS / 2)
      return store.around(period, toStoredId('player', player), distance)
    })
  }

  /** The rows of up to 1,000 players, such as friends, best first and with their ranks on the whole board. */
  async among(players: readonly string[], options: PeriodOptions = {}): Promise<RankedPage<Details>> {
    checkInteger('players.length', checkArray('players', players).length, 0, MAX_ROWS)
    const ids = [...new Set(readList('players', players, toStoredId))]
    return this.#page(options, (store, period) => store.among(period, ids))
  }

  /** The player's row with its `data`, or null if they have no score. */
  async get(player: string, options: PeriodOptions = {}): Promise<FullEntry<Data, Details> | null> {
    const { store, located } = this.#locate(options)
    const found = await this.#ask(store.get(located.period, toStoredId('player', player)))
    return found && this.#results.fullEntry(found)
  }

  /** The rank that a new player with this score would get: behind its equals, unless ties are shared. */
  async rankOf(score: number, options: RankOfOptions = {}): Promise<number> {
    const { store, located } = this.#locate(options)
    const key = flip(checkFinite('score', score), this.#order)
    const tie = this.tieBreak && options.tieBreak === undefined ? LAST_TIE : this.#tieOf(options.tieBreak)
    return this.#ask(store.rankOf(located.period, { key, tie }))
  }

  /** The day, week, month or season that it is, by the board's own calendar and clock. */
  periodAt(kind: CalendarPeriod, options: Omit<PeriodOptions, 'period'> = {}): DatedPeriod {
    const { at = this.#time(), ago = 0 } = checkObject('options', options)
    return this.#periods.calendar.periodAt(kind, checkTime('at', at), checkAgo(ago))
  }

  /** Changes the player's name on every period. A player with no score is left unknown. */
  async rename(player: string, name: string): Promise<void> {
    const { store } = this.#days.at(this.#time())
    await this.#ask(store.rename(toStoredId('player', player), checkName('name', name)))
  }

  /**
   * Deletes the player's rows, name and data, from past periods too. With `options`, it deletes only the row that
   * `get` would give. Either way, sending one of their scores again does nothing.
   */
  async remove(player: string, options?: PeriodOptions): Promise<void> {
    const id = toStoredId('player', player)
    const { store, located } = this.#locate(options === undefined ? {} : options)
    await this.#ask(options ? store.removeRow(located.period, id) : store.remove(id))
  }

  /** Deletes the whole board, after which its name can be used with other rules. */
  async clear(): Promise<void> {
    const { store } = this.#days.at(this.#time())
    await this.#ask(store.clear())
  }

  #time(): number {
    return checkTime('now()', this.#now())
  }

  #receiptOf({ id, fingerprint }: PlayerScore<Data, Details>, today: Today): Submission['receipt'] {
    const span = spanOf(today.utcDay)
    if (this.#settings.keep !== 'sum')
      return id === undefined ? undefined : { id: toStoredId('id', id), span, heldUntil: span }
    // The reply to a player's newest score may be lost, and they may stay away for long before they send it again.
    const heldUntil = spanLasting(span, this.#periods.lifetime(this.#settings.history ?? this.#days.history))
    // With no earlier span to move to, the player's other fingerprints stay held too.
    if (fingerprint !== undefined)
      return { id: toStoredId('fingerprint', fingerprint), span: heldUntil, heldUntil }
    // A Redis client may send a command again by itself, which must not add to a sum twice.
    return { id: toStoredId('id', id === undefined ? randomKey() : id), span, heldUntil }
  }

  #tieOf(tieBreak: number | undefined): string {
    return this.tieBreak ? toTie(flip(checkFinite('tieBreak', tieBreak as number), this.tieBreak)) : ''
  }

  #locate(options: PeriodOptions): { store: BoardStore; located: LocatedPeriod } {
    const now = this.#time()
    const { period: kind = this.periods[0], at = now, ago = 0 } = checkObject('options', options)
    checkChoice('period', kind, this.periods)
    if (checkAgo(ago) > 0 && kind === 'all') fail('ago', '0 for the period "all"', ago, true)
    return { store: this.#days.at(now).store, located: this.#periods.locate(kind, checkTime('at', at), ago) }
  }

  #ask<Result>(call: Promise<Result>): Promise<Result> {
    return within(this.#settings.timeout, call, (cause) => storeError(this.name, cause))
  }

  async #page(
    options: PeriodOptions,
    read: (store: BoardStore, period: string) => Promise<RowPage>,
  ): Promise<RankedPage<Details>> {
    const { store, located } = this.#locate(options)
    return this.#results.page(await this.#ask(read(store, located.period)), located)
  }
}
