import {
  checkBoolean,
  checkCount,
  checkInteger,
  checkRange,
  checkVersion,
  Sum,
  toMicros,
  UpdateGuard,
} from '@retro/core'
import { checkMaxRow, type TallyTiming } from './timing.js'

/** The saved state of a `TallyCounter` or a `SheetCounter`. It does not hold what is counted: save that beside it. */
export interface TallyCounterSnapshot {
  /** The format of this snapshot: version 1 has no `maxRow`. */
  version: 1 | 2
  /** 0 for the lead-in, then one for each row, the totals, the bonus or grade, and the end. */
  stage: number
  /** How far the current row has been counted. */
  count: number
  /** Unrounded ms since the last event. */
  waited: number
  /** The ms that floating-point rounding has left out of `waited`. */
  carry: number
  /** Whether `skip()` has been called. */
  skipped: boolean
  /** The `maxRow` that it goes on with. Default: no limit. */
  maxRow?: number
}

/** A part of the screen: a count up to `size`, and then a gap of some ms before the next part. */
interface Stage<Phase> {
  phase: Phase | 'lead-in' | 'counting' | 'totals' | 'done'
  size: number
  gap: number
}

/** The pace of a results screen: a lead-in, rows that count up, the totals, a prize and the end. */
export abstract class Counter<Prize extends string> {
  /** The lead-in, each row, the totals, the prize and the end. So stage 1 is row 0. */
  readonly #stages: Stage<Prize>[]
  readonly #rows: number
  readonly #countMs: number
  #maxRow: number
  #stage = 0
  #count = 0
  /** The ms since the last event. */
  readonly #waited = new Sum()
  readonly #guard = new UpdateGuard()
  #skipped = false
  #restored = false

  /** `sizes` has the number that each row counts up to. */
  constructor(sizes: number[], prize: Prize, timing: Required<TallyTiming>) {
    const { leadIn, count, rowGap, totals, bonus, hold, maxRow } = timing
    this.#rows = sizes.length
    this.#countMs = count
    this.#maxRow = maxRow
    this.#stages = [
      { phase: 'lead-in', size: 0, gap: this.#rows > 0 ? leadIn : leadIn + totals },
      ...sizes.map(
        (size, row): Stage<Prize> => ({
          phase: 'counting',
          size,
          gap: row < this.#rows - 1 ? rowGap : totals,
        }),
      ),
      { phase: 'totals', size: 0, gap: bonus },
      { phase: prize, size: 0, gap: hold },
      { phase: 'done', size: 0, gap: 0 },
    ]
  }

  /** `'lead-in'`, `'counting'`, `'totals'`, then `'bonus'` or `'grade'`, and `'done'`. */
  get phase(): Prize | 'lead-in' | 'counting' | 'totals' | 'done' {
    return this.#stages[this.#stage].phase
  }

  /** The ms from construction until `'done'`. */
  get duration(): number {
    const ticks = (size: number): number => Math.ceil(size / this.#stride(size))
    return (
      toMicros(this.#stages.reduce((sum, { size, gap }) => sum + ticks(size) * this.#tickMs + gap, 0)) / 1000
    )
  }

  /** Adds a listener, which runs after each call that changes a reading. Returns a function that removes it. */
  get subscribe(): (listener: () => void) => () => void {
    return this.#guard.subscriber(() => [this.#stage, this.#count, this.#maxRow])
  }

  /** Lets `dt` ms pass. A negative `dt` counts as 0. */
  update(dt: number): void {
    const ms = this.#guard.begin(dt)
    try {
      this.#advance(ms)
    } finally {
      this.#guard.end()
    }
  }

  /** Jumps to the end without the rows' callbacks. The others still run, once each. */
  skip(): void {
    if (this.#stage <= this.#rows) {
      this.#stage = this.#rows
      this.#count = this.#stages[this.#stage].size
    }
    this.#skipped = true
    this.#guard.change(() => this.#advance(0))
  }

  /** The state as plain data, for `restore`. */
  snapshot(): TallyCounterSnapshot {
    return {
      version: 2,
      stage: this.#stage,
      count: this.#count,
      waited: this.#waited.value,
      carry: this.#waited.carry,
      skipped: this.#skipped,
      ...(this.#maxRow < Infinity && { maxRow: this.#maxRow }),
    }
  }

  /**
   * Continues from a snapshot of a counter with the same figures and timing. Runs no callback. It keeps the `maxRow`
   * that it was saved with.
   */
  restore(snapshot: TallyCounterSnapshot): void {
    checkVersion('snapshot', snapshot, 2)
    const { stage, count, waited, carry, skipped, maxRow = Infinity } = snapshot
    checkInteger('snapshot.stage', stage, 0, this.#stages.length - 1)
    checkCount('snapshot.count', count, 0, this.#stages[stage].size)
    // An event may come up to half a microsecond early.
    checkRange('snapshot.waited', waited, -1, this.#countMs + this.#stages[stage].gap)
    checkRange('snapshot.carry', carry, -1, 1)
    checkMaxRow('snapshot.maxRow', maxRow)
    this.#skipped = checkBoolean('snapshot.skipped', skipped)
    this.#maxRow = maxRow
    this.#stage = stage
    this.#count = count
    this.#waited.set(waited, carry)
    this.#restored = true
    this.#guard.changed()
  }

  /** What `show` makes of each row begun so far. A row that is finished has the count `Infinity`. */
  protected begun<Row, Shown>(rows: Row[], show: (row: Row, count: number) => Shown): Shown[] {
    return rows
      .slice(0, this.#stage)
      .map((row, index) => show(row, index === this.#stage - 1 ? this.#count : Infinity))
  }

  /** A row has gone up from the count `before`. */
  protected abstract ticked(row: number, count: number, before: number): void

  /** A stage has begun. While counting, `row` is its row. */
  protected abstract began(row: number): void

  get #tickMs(): number {
    return Math.min(this.#countMs, this.#maxRow)
  }

  /** How far each tick counts, so that a row of that size fits `maxRow`. It fits at most one tick a ms. */
  #stride(size: number): number {
    const mostTicks = Math.max(1, Math.floor(this.#maxRow / Math.max(1, this.#countMs)))
    // Sums of huge strides are rounded, and without a margin could fall short and need one more tick.
    const margin = size > 1e12 ? 1 + 1e-9 : 1
    return Math.max(1, Math.ceil((size / mostTicks) * margin))
  }

  #advance(dt: number): void {
    let rest = dt
    this.#restored = false
    while (this.phase !== 'done') {
      const { size, gap } = this.#stages[this.#stage]
      const before = this.#count
      const fullWait = before < size ? this.#tickMs : gap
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
      if (before < size) {
        this.#count = Math.min(size, before + this.#stride(size))
        this.ticked(this.#stage - 1, this.#count, before)
      } else {
        this.#count = 0
        this.began(this.#stage++)
      }
    }
  }
}
