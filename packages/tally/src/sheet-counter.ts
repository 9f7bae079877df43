import {
  checkAmount,
  checkFinite,
  checkObject,
  checkString,
  keepIfEqual,
  readCallbacks,
  readList,
} from '@retro/core'
import { Counter } from './counter.js'
import { percentOf, type ScoreSheet, type SheetLine } from './score-sheet.js'
import { readTiming, type TallyTiming } from './timing.js'
import { wholePart } from './whole-part.js'

/** How far a `SheetCounter` has got. */
export type SheetPhase = 'lead-in' | 'counting' | 'totals' | 'grade' | 'done'

/** Options of {@link SheetCounter}. */
export interface SheetCounterOptions<Id extends string = string, Grade extends string = string> {
  /** Any of the times; the others keep their defaults. `bonus` is the wait before the grade. */
  timing?: Partial<TallyTiming>
  /** A line begins, at 0. */
  onLine?: (id: Id) => void
  /** The current line has gone up, and now reads like this. */
  onTick?: (line: SheetLine<Id>) => void
  /** Every line has been counted. */
  onTotals?: () => void
  /** The grade appears. It does not run if there is none. */
  onGrade?: (grade: Grade) => void
  /** The screen is over. */
  onDone?: () => void
}

const orNull = <Value>(
  name: string,
  value: Value | null,
  check: (name: string, value: Value) => Value,
): Value | null => (value === null ? null : check(name, value))

function readLine<Id extends string>(name: string, line: SheetLine<Id>): SheetLine<Id> {
  return {
    id: checkString(`${name}.id`, checkObject(name, line).id),
    value: checkFinite(`${name}.value`, line.value),
    of: orNull(`${name}.of`, line.of, checkAmount),
    percent: orNull(`${name}.percent`, line.percent, checkAmount),
    points: checkFinite(`${name}.points`, line.points),
  }
}

/** A line when its value has been counted that far from 0. */
function countedTo<Id extends string>(line: SheetLine<Id>, count: number): SheetLine<Id> {
  const size = Math.abs(line.value)
  if (count >= size) return { ...line }
  const value = wholePart(count * Math.sign(line.value))
  const percent = line.of === null ? null : percentOf(value, line.of)
  return { ...line, value, percent, points: wholePart(line.points * (count / size)) }
}

/** Counts a score sheet up, line by line, and then shows its grade. It draws nothing. */
export class SheetCounter<
  Id extends string = string,
  Grade extends string = string,
> extends Counter<'grade'> {
  readonly #callbacks: SheetCounterOptions<Id, Grade>
  readonly #lines: SheetLine<Id>[]
  readonly #floor: number
  readonly #grade: Grade | null
  #shownLines: SheetLine<Id>[] = []

  constructor(sheet: ScoreSheet<Id, Grade>, options: SheetCounterOptions<Id, Grade> = {}) {
    const lines = readList('sheet.lines', checkObject('sheet', sheet).lines, readLine)
    const sizes = lines.map(({ value }) => Math.ceil(Math.abs(value)))
    super(sizes, 'grade', readTiming({ timing: checkObject('options', options).timing }))
    this.#callbacks = readCallbacks(options, ['onLine', 'onTick', 'onTotals', 'onGrade', 'onDone'])
    this.#lines = lines
    this.#floor = orNull('sheet.floor', sheet.floor, checkFinite) ?? -Infinity
    this.#grade = orNull('sheet.grade', sheet.grade, checkString)
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'SheetCounter'
  }

  /** The lines begun so far, as counted so far: what to draw now. It is the same array until they change. */
  get lines(): SheetLine<Id>[] {
    this.#shownLines = keepIfEqual(this.#shownLines, this.begun(this.#lines, countedTo))
    return this.#shownLines
  }

  /** The points counted so far, never below the sheet's `floor`. */
  get total(): number {
    return Math.max(
      this.#floor,
      this.begun(this.#lines, countedTo).reduce((sum, { points }) => sum + points, 0),
    )
  }

  /** The sheet's grade from the phase `'grade'` on, and until then null. */
  get grade(): Grade | null {
    return this.phase === 'grade' || this.phase === 'done' ? this.#grade : null
  }

  protected ticked(line: number, count: number): void {
    this.#callbacks.onTick?.(countedTo(this.#lines[line], count))
  }

  protected began(line: number): void {
    if (this.phase === 'counting') this.#callbacks.onLine?.(this.#lines[line].id)
    else if (this.phase === 'totals') this.#callbacks.onTotals?.()
    else if (this.phase === 'done') this.#callbacks.onDone?.()
    else if (this.#grade !== null) this.#callbacks.onGrade?.(this.#grade)
  }
}
