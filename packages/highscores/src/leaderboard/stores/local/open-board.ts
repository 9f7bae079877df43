import { agoOf } from '../../period-names.js'
import { byMerit, type Merit, type Row } from '../position.js'
import {
  type BoardSettings,
  checkRules,
  DEFAULT_HISTORY,
  type Placing,
  type Start,
  type Submission,
  type Today,
  type Unranked,
} from '../store.js'
import { expirePeriods, expireSpans } from './expiry.js'
import { Marks } from './marks.js'
import { Places } from './places.js'
import type { BoardTables, Ranking, Receipt } from './tables.js'

/** One board within one transaction: the rules by which its rows change. */
export class OpenBoard {
  readonly #tables: BoardTables
  readonly #settings: BoardSettings
  readonly #today: Today

  constructor(tables: BoardTables, settings: BoardSettings, today: Today) {
    checkRules(tables.state, settings)
    this.#tables = tables
    this.#settings = settings
    this.#today = today
  }

  /** Gives nothing for a period that has expired, even before it is deleted. */
  ranking(period: string): Ranking | undefined {
    return this.#isKept(period) ? this.#tables.ranking(period) : undefined
  }

  begin(player: string, id: string | undefined, made: number): Start {
    const receipt = id && this.#tables.receipt(player, id)
    if (receipt) return this.#recall(player, receipt)
    const marks = this.#marks(player)
    const known = marks.knownAt(made)
    return marks.read().removed > known || (id && marks.isRemovedId(id)) ? 'removed' : known
  }

  submit(submission: Submission): Placing[] | Unranked {
    const { player, key, receipt, known } = submission
    const marks = this.#marks(player)
    const repeat = receipt && this.#tables.receipt(player, receipt.id)
    const isDirect = known === undefined
    if (repeat) return isDirect && (repeat.key ?? key) !== key ? 'reused' : this.#recall(player, repeat)
    if (receipt && marks.isRemovedId(receipt.id, isDirect ? key : undefined)) return 'removed'
    if (isDirect) return this.#enter(submission)

    const { removed, renamed, name } = marks.read()
    if (removed > known) {
      if (receipt) marks.noteRemovedId(receipt.id, key)
      return 'removed'
    }
    return this.#enter(renamed > known ? { ...submission, name: this.#nameOf(player) ?? name } : submission)
  }

  rename(player: string, name: string, time: number): void {
    this.#setName(player, name)
    this.#marks(player).noteRename(time, name)
  }

  remove(player: string, time: number): void {
    for (const ranking of this.#rankings()) {
      const row = ranking.find(player)
      if (row) ranking.delete(row)
    }
    const marks = this.#marks(player)
    marks.noteRemoval(time)
    for (const { id, key } of this.#tables.forget(player)) marks.noteRemovedId(id, key)
  }

  removeRow(period: string, player: string): void {
    const ranking = this.#tables.ranking(period)
    const row = ranking?.find(player)
    if (row) ranking?.delete(row)
  }

  expire(): number {
    const history = this.#history ?? Infinity
    for (const kind of this.#settings.kinds) expirePeriods(this.#tables, kind, this.#today, history)
    expireSpans(this.#tables, this.#today)
    return history
  }

  clear(): void {
    this.#tables.drop()
  }

  /** Undefined for a board of format 1, until it is given one. */
  get #history(): number | undefined {
    const { rules, history } = this.#tables.state
    return this.#settings.history ?? (rules ? history : DEFAULT_HISTORY)
  }

  #isKept(period: string): boolean {
    return agoOf(period, this.#today) <= (this.#history ?? DEFAULT_HISTORY)
  }

  #marks(player: string): Marks {
    return new Marks(this.#tables, this.#today, player)
  }

  #rankings(): Ranking[] {
    return [...this.#tables.rankings().values()]
  }

  #nameOf(player: string): string | undefined {
    return this.#rankings().flatMap((ranking) => ranking.find(player) ?? [])[0]?.name
  }

  #setName(player: string, name: string): void {
    for (const ranking of this.#rankings()) ranking.rename(player, name)
  }

  #placing(period: string, ranking: Ranking, row: Row, improved: boolean): Placing {
    return new Places(ranking, this.#settings.sharesTies).placing(period, row, improved)
  }

  #recall(player: string, { outcome }: Receipt): Placing[] {
    return Object.entries(outcome).flatMap(([period, improved]) => {
      const ranking = this.ranking(period)
      const row = ranking?.find(player)
      return ranking && row ? this.#placing(period, ranking, row, improved) : []
    })
  }

  #meritAfter(old: Row | undefined, given: Merit): Merit {
    const { keep } = this.#settings
    if (!old || keep === 'latest') return given
    if (keep === 'sum') return { key: old.key + given.key, tie: '' }
    return byMerit(given, old) < 0 ? given : old
  }

  #saveRules(): void {
    const { state } = this.#tables
    const [history, season] = [this.#history, this.#settings.season || state.season]
    if (!state.rules || history !== state.history || season !== state.season)
      this.#tables.setState({ rules: this.#settings.rules, season, history })
  }

  #enter(submission: Submission): Placing[] | 'overflow' {
    const { player, name, date, details, data, periods, receipt } = submission
    const tables = this.#tables
    const steps = periods
      .filter((period) => this.#isKept(period))
      .map((period) => {
        const ranking = tables.ranking(period)
        const old = ranking?.find(player)
        return { period, ranking, old, merit: this.#meritAfter(old, submission) }
      })
    if (steps.some(({ merit }) => !Number.isFinite(merit.key))) return 'overflow'

    this.#saveRules()
    // All of a player's rows have one name, so any one of them tells whether it is new.
    if (!steps.some(({ old }) => old?.name === name)) this.#setName(player, name)

    let sequence: number | undefined
    const placings = steps.map(({ period, ranking = tables.addRanking(period), old, merit }) => {
      if (old && byMerit(merit, old) === 0) return this.#placing(period, ranking, old, false)
      sequence ??= tables.nextSequence()
      const row = { key: merit.key, tie: merit.tie, sequence, player, name, date, details }
      ranking.put([{ old, row, data }])
      return this.#placing(period, ranking, row, !old || byMerit(row, old) < 0)
    })
    if (receipt) {
      const outcome = Object.fromEntries(placings.map(({ period, improved }) => [period, improved]))
      if (receipt.heldUntil > receipt.span) tables.releaseReceipts(player, receipt.span)
      tables.addReceipt(player, receipt.heldUntil, { id: receipt.id, key: submission.key, outcome })
    }
    return placings
  }
}
