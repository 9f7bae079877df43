import { checkAmount, checkObject, keepIfEqual, readCallbacks, readList } from '@retro/core'
import { Counter } from './counter.js'
import { readRows, type TallyRow } from './read-rows.js'
import type { TallyResult } from './tally.js'
import type { TallyCounterOptions } from './tally-counter-options.js'
import { readTiming } from './timing.js'

/** How far a `TallyCounter` has got. */
export type TallyPhase = 'lead-in' | 'counting' | 'totals' | 'bonus' | 'done'

/**
 * Counts a result up, row by row, for the screen at the end of a stage. It draws nothing. A row counts up to the most
 * kills that any player has in it, so an empty row does not tick.
 */
export class TallyCounter<Id extends string = string> extends Counter<'bonus'> {
  readonly #callbacks: TallyCounterOptions<Id>
  readonly #rows: TallyRow<Id>[]
  readonly #bonus: number[]
  #shownRows: TallyRow<Id>[] = []

  constructor(result: TallyResult<Id>, options: TallyCounterOptions<Id> = {}) {
    const bonus = readList('result.bonus', checkObject('result', result).bonus, checkAmount)
    const rows = readRows('result.rows', result.rows, bonus.length)
    const sizes = rows.map(({ kills }) => Math.max(0, ...kills))
    super(sizes, 'bonus', readTiming(checkObject('options', options)))
    this.#callbacks = readCallbacks(options, ['onRow', 'onCount', 'onTotals', 'onBonus', 'onDone'])
    this.#rows = rows
    this.#bonus = bonus
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'TallyCounter'
  }

  /**
   * The rows begun so far, as counted so far: what to draw now. It is the same array until they change. A row's points
   * rise by its average price, rounded, and end exact.
   */
  get rows(): TallyRow<Id>[] {
    const rows = this.begun(this.#rows, ({ type, kills, points }, count) => ({
      type,
      kills: kills.map((all) => Math.min(all, count)),
      points: points.map((all, player) =>
        count < kills[player] ? Math.round((all * count) / kills[player]) : all,
      ),
    }))
    this.#shownRows = keepIfEqual(this.#shownRows, rows)
    return this.#shownRows
  }

  protected ticked(row: number, count: number, before: number): void {
    const { type, kills } = this.#rows[row]
    this.#callbacks.onCount?.({
      type,
      count,
      players: [...kills.keys()].filter((player) => kills[player] > before),
    })
  }

  protected began(row: number): void {
    const player = this.#bonus.findIndex(Boolean)
    if (this.phase === 'counting') this.#callbacks.onRow?.(this.#rows[row].type)
    else if (this.phase === 'totals') this.#callbacks.onTotals?.()
    else if (this.phase === 'done') this.#callbacks.onDone?.()
    else if (player >= 0) this.#callbacks.onBonus?.({ player, points: this.#bonus[player] })
  }
}
