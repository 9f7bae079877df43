import {
  check,
  checkAmount,
  checkBoolean,
  checkCount,
  checkObject,
  checkSnapshot,
  readList,
} from './check.js'
import { readRows, type TallyRow } from './read-rows.js'
import type { TallyResult } from './tally.js'
import type {
  TallyCounterOptions,
  TallyCounterSnapshot,
  TallyPhase,
  TallyTiming,
} from './tally-counter-types.js'

/**
 * Rounds to the microsecond. The cut sits a little below one half, because frames at rates such as 128 Hz end
 * exactly on the half, where floating-point noise would decide.
 */
const round = (ms: number): number => Math.floor(ms * 1000 + 0.5005) / 1000

/** Counts a result up, row by row, for the screen at the end of a stage. It draws nothing. */
export class TallyCounter<Id extends string = string> {
  readonly #options: TallyCounterOptions<Id>
  readonly #timing: TallyTiming = {
    leadIn: 500,
    count: 125,
    rowGap: 500,
    totals: 500,
    bonus: 250,
    hold: 2000,
  }
  readonly #rows: TallyRow<Id>[]
  readonly #bonus: number[]
  /** The counts that each stage takes. The stages are the lead-in, each row, totals, bonus and done. */
  readonly #counts: number[]
  #stage = 0
  #count = 0
  /** The ms since the last event, and what rounding has left out of it (Kahan summation). */
  #waited = 0
  #carry = 0
  #skipped = false
  #updating = false
  #restored = false

  constructor(result: TallyResult<Id>, options: TallyCounterOptions<Id> = {}) {
    this.#bonus = readList('result.bonus', checkObject('result', result).bonus, checkAmount)
    this.#rows = readRows('result.rows', result.rows, this.#bonus.length)
    this.#counts = [0, ...this.#rows.map((row) => Math.max(0, ...row.kills)), 0, 0, 0]
    this.#options = checkObject('options', options)
    for (const name of ['onRow', 'onCount', 'onTotals', 'onBonus', 'onDone'] as const) {
      if (options[name] !== undefined) check(name, options[name], 'function', 'a function')
    }
    const { timing = {} } = options
    checkObject('timing', timing)
    for (const name of Object.keys(this.#timing) as (keyof TallyTiming)[]) {
      if (timing[name] !== undefined) this.#timing[name] = checkAmount(`timing.${name}`, timing[name])
    }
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
    const ending: TallyPhase[] = ['counting', 'totals', 'bonus', 'done']
    return this.#stage ? ending[Math.max(0, this.#stage - this.#rows.length)] : 'lead-in'
  }

  /** The ms from construction until `'done'`. */
  get duration(): number {
    return round(
      this.#counts.reduce(
        (sum, counts, stage) => sum + counts * this.#timing.count + this.#gapAfter(stage),
        0,
      ),
    )
  }

  /** Lets `dt` ms pass. */
  update(dt: number): void {
    checkAmount('dt', dt)
    if (this.#updating) throw new Error('update must not be called from a callback')
    this.#updating = true
    try {
      this.#run(dt)
    } finally {
      this.#updating = false
    }
  }

  /** Jumps to the end without `onRow` or `onCount`. The other callbacks still run, once each. */
  skip(): void {
    if (this.#stage <= this.#rows.length) {
      this.#stage = this.#rows.length
      this.#count = this.#counts[this.#stage]
    }
    this.#skipped = true
    this.#run(0)
  }

  /** The state as plain data, for `restore`. */
  snapshot(): TallyCounterSnapshot {
    return {
      version: 1,
      stage: this.#stage,
      count: this.#count,
      waited: this.#waited,
      carry: this.#carry,
      skipped: this.#skipped,
    }
  }

  /** Continues from a snapshot of a counter with the same result and timing. Runs no callback. */
  restore(snapshot: TallyCounterSnapshot): void {
    checkSnapshot(snapshot)
    const { stage, count, waited, carry, skipped } = snapshot
    checkCount('snapshot.stage', stage, 0, this.#counts.length - 1)
    checkCount('snapshot.count', count, 0, this.#counts[stage])
    // An event may come up to half a microsecond early.
    check('snapshot.waited', waited, 'number', 'within the duration', waited > -1 && waited <= this.duration)
    check('snapshot.carry', carry, 'number', 'from -1 to 1', Math.abs(carry) <= 1)
    this.#skipped = checkBoolean('snapshot.skipped', skipped)
    this.#stage = stage
    this.#count = count
    this.#waited = waited
    this.#carry = carry
    this.#restored = true
  }

  /** The ms from a stage's last count to the next stage. */
  #gapAfter(stage: number): number {
    const { leadIn, rowGap, totals, bonus, hold } = this.#timing
    const pastRows = stage - this.#rows.length
    return (stage ? 0 : leadIn) + (pastRows >= 0 ? [totals, bonus, hold, 0][pastRows] : stage && rowGap)
  }

  #run(dt: number): void {
    let rest = dt
    this.#restored = false
    while (this.#stage < this.#counts.length - 1) {
      const counting = this.#count < this.#counts[this.#stage]
      const wait = this.#skipped ? this.#waited : counting ? this.#timing.count : this.#gapAfter(this.#stage)
      // A callback that restores the moment just before itself would otherwise go on for ever.
      if (this.#restored && round(wait - this.#waited) <= 0) break
      const change = rest + this.#carry
      const waited = this.#waited + change
      if (!this.#skipped && round(wait - waited) > 0) {
        this.#carry = change - (waited - this.#waited)
        this.#waited = waited
        break
      }
      rest = waited - wait
      this.#waited = this.#carry = 0
      this.#restored = false
      if (counting) this.#countOne()
      else this.#beginStage()
    }
  }

  #countOne(): void {
    const { type, kills } = this.#rows[this.#stage - 1]
    const count = ++this.#count
    this.#options.onCount?.({
      type,
      count,
      players: [...kills.keys()].filter((player) => kills[player] >= count),
    })
  }

  #beginStage(): void {
    const row = this.#rows[this.#stage++]
    const player = this.#bonus.findIndex(Boolean)
    this.#count = 0
    if (row) this.#options.onRow?.(row.type)
    else if (this.phase === 'totals') this.#options.onTotals?.()
    else if (this.phase === 'done') this.#options.onDone?.()
    else if (player >= 0) this.#options.onBonus?.({ player, points: this.#bonus[player] })
  }
}
