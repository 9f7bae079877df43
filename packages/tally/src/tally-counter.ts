import {
  checkAmount,
  checkBoolean,
  checkInteger,
  checkObject,
  checkRange,
  checkSnapshot,
  readCallbacks,
  readList,
  Sum,
  toMicros,
  UpdateGuard,
} from '@retro/core'
import { readRows, type TallyRow } from './read-rows.js'
import type { TallyResult } from './tally.js'
import type { TallyCounterOptions } from './tally-counter-options.js'
import type { TallyCounterSnapshot } from './tally-counter-snapshot.js'
import { readTiming } from './timing.js'

/** How far a `TallyCounter` has got. */
export type TallyPhase = 'lead-in' | 'counting' | 'totals' | 'bonus' | 'done'

/** A part of the screen: some counts, and then a gap of some ms before the next part. */
interface Stage {
  phase: TallyPhase
  counts: number
  gap: number
}

/** Counts a result up, row by row, for the screen at the end of a stage. It draws nothing. */
export class TallyCounter<Id extends string = string> {
  readonly #callbacks: TallyCounterOptions<Id>
  readonly #rows: TallyRow<Id>[]
  readonly #bonus: number[]
  readonly #countMs: number
  /** The lead-in, each row, the totals, the bonus and the end. So stage 1 is row 0. */
  readonly #stages: Stage[]
  #stage = 0
  #count = 0
  /** The ms since the last event. */
  readonly #waited = new Sum()
  #skipped = false
  #restored = false
  readonly #guard = new UpdateGuard((dt) => this.#advance(dt))

  constructor(result: TallyResult<Id>, options: TallyCounterOptions<Id> = {}) {
    this.#bonus = readList('result.bonus', checkObject('result', result).bonus, checkAmount)
    this.#rows = readRows('result.rows', result.rows, this.#bonus.length)
    const { leadIn, count, rowGap, totals, bonus, hold } = readTiming(checkObject('options', options))
    this.#callbacks = readCallbacks(options, ['onRow', 'onCount', 'onTotals', 'onBonus', 'onDone'])
    this.#countMs = count
    const lastRow = this.#rows.at(-1)
    this.#stages = [
      { phase: 'lead-in', counts: 0, gap: lastRow ? leadIn : leadIn + totals },
      ...this.#rows.map(
        (row): Stage => ({
          phase: 'counting',
          counts: Math.max(0, ...row.kills),
          gap: row === lastRow ? totals : rowGap,
        }),
      ),
      { phase: 'totals', counts: 0, gap: bonus },
      { phase: 'bonus', counts: 0, gap: hold },
      { phase: 'done', counts: 0, gap: 0 },
    ]
  }

  /** The rows begun so far, as counted so far: what to draw now. */
  get rows(): TallyRow<Id>[] {
    return this.#rows.slice(0, this.#stage).map(({ type, kills, points }, index) => {
      const count = index === this.#stage - 1 ? this.#count : Infinity
      return {
        type,
        kills: kills.map((all) => Math.min(all, count)),
        points: points.map((all, player) =>
          count < kills[player] ? Math.round((all * count) / kills[player]) : all,
        ),
      }
    })
  }

  /** `'lead-in'`, `'counting'`, `'totals'`, `'bonus'` or `'done'`. */
  get phase(): TallyPhase {
    return this.#stages[this.#stage].phase
  }

  /** The ms from construction until `'done'`. */
  get duration(): number {
    return (
      toMicros(this.#stages.reduce((sum, { counts, gap }) => sum + counts * this.#countMs + gap, 0)) / 1000
    )
  }

  /** Lets `dt` ms pass. */
  update(dt: number): void {
    this.#guard.update(dt)
  }

  /** Jumps to the end without `onRow` or `onCount`. The other callbacks still run, once each. */
  skip(): void {
    if (this.#stage <= this.#rows.length) {
      this.#stage = this.#rows.length
      this.#count = this.#stages[this.#stage].counts
    }
    this.#skipped = true
    this.#advance(0)
  }

  /** The state as plain data, for `restore`. */
  snapshot(): TallyCounterSnapshot {
    return {
      version: 1,
      stage: this.#stage,
      count: this.#count,
      waited: this.#waited.value,
      carry: this.#waited.carry,
      skipped: this.#skipped,
    }
  }

  /** Continues from a snapshot of a counter with the same result and timing. Runs no callback. */
  restore(snapshot: TallyCounterSnapshot): void {
    checkSnapshot(snapshot)
    const { stage, count, waited, carry, skipped } = snapshot
    checkInteger('snapshot.stage', stage, 0, this.#stages.length - 1)
    checkInteger('snapshot.count', count, 0, this.#stages[stage].counts)
    // An event may come up to half a microsecond early.
    checkRange('snapshot.waited', waited, -1, this.duration)
    checkRange('snapshot.carry', carry, -1, 1)
    this.#skipped = checkBoolean('snapshot.skipped', skipped)
    this.#stage = stage
    this.#count = count
    this.#waited.set(waited, carry)
    this.#restored = true
  }

  #advance(dt: number): void {
    let rest = dt
    this.#restored = false
    while (this.phase !== 'done') {
      const { counts, gap } = this.#stages[this.#stage]
      const counting = this.#count < counts
      const fullWait = counting ? this.#countMs : gap
      const wait = this.#skipped ? this.#waited.value : fullWait
      // A callback that restores the moment just before itself would otherwise go on for ever.
      if (this.#restored && toMicros(wait - this.#waited.value) <= 0) break
      const waited = this.#waited.plus(rest)
      if (!this.#skipped && toMicros(wait - waited) > 0) {
        this.#waited.add(rest)
        break
      }
      rest = waited - wait
      this.#waited.set(0)
      this.#restored = false
      if (counting) this.#countOne()
      else this.#beginStage()
    }
  }

  #countOne(): void {
    const { type, kills } = this.#rows[this.#stage - 1]
    const count = ++this.#count
    this.#callbacks.onCount?.({
      type,
      count,
      players: [...kills.keys()].filter((player) => kills[player] >= count),
    })
  }

  #beginStage(): void {
    const row = this.#rows[this.#stage++]
    const player = this.#bonus.findIndex(Boolean)
    this.#count = 0
    if (row) this.#callbacks.onRow?.(row.type)
    else if (this.phase === 'totals') this.#callbacks.onTotals?.()
    else if (this.phase === 'done') this.#callbacks.onDone?.()
    else if (player >= 0) this.#callbacks.onBonus?.({ player, points: this.#bonus[player] })
  }
}
