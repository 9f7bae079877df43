import type { SlotTable } from './slot-table.js'

/** Bounds the cost of the insertion sort. */
const MAX_CAPACITY = 512
const BINS = 64
/** Below this, binning costs more than it saves. */
const FEWEST_TO_BIN = 8

/** Slots from one page, sorted all at once by due time and id. That is cheaper than a heap. */
export class SortedBatch {
  readonly #table: SlotTable
  readonly #binsPerMicro: number
  /** The slots as they were added, and the bin of each. */
  readonly #added: Int32Array
  readonly #binOf: Uint8Array
  readonly #binEnds = new Uint16Array(BINS)
  #addedCount = 0
  readonly #slots: Int32Array
  /** Ends in Infinity. */
  readonly #dues: Float64Array
  #first = 0

  constructor(table: SlotTable, pageMicros: number) {
    this.#table = table
    this.#binsPerMicro = BINS / pageMicros
    const capacity = Math.min(table.capacity, MAX_CAPACITY)
    this.#added = new Int32Array(capacity)
    this.#binOf = new Uint8Array(capacity)
    this.#slots = new Int32Array(capacity)
    this.#dues = new Float64Array(capacity + 1).fill(Infinity)
  }

  /** Infinity when empty. */
  get firstDue(): number {
    return this.#dues[this.#first]
  }

  get firstSlot(): number {
    return this.#slots[this.#first]
  }

  removeFirst(): void {
    this.#first++
  }

  /** Notes a slot for the next `sort`. Returns false if there is no room. */
  add(slot: number, pageStart: number): boolean {
    if (this.#addedCount === this.#added.length) return false
    this.#binOf[this.#addedCount] = (this.#table.dueMicros(slot) - pageStart) * this.#binsPerMicro
    this.#added[this.#addedCount++] = slot
    return true
  }

  /** Replaces the contents with the slots added since the last sort. */
  sort(): void {
    const count = this.#addedCount
    const table = this.#table
    const slots = this.#slots
    const dues = this.#dues
    const roughlySorted = count < FEWEST_TO_BIN ? this.#added : this.#sortByBin(count)
    for (let index = 0; index < count; index++) {
      const slot = roughlySorted[index]
      const due = table.dueMicros(slot)
      let hole = index
      for (; hole > 0 && dues[hole - 1] >= due; hole--) {
        if (dues[hole - 1] === due && table.id(slots[hole - 1]) < table.id(slot)) break
        dues[hole] = dues[hole - 1]
        slots[hole] = slots[hole - 1]
      }
      dues[hole] = due
      slots[hole] = slot
    }
    dues[count] = Infinity
    table.prefetch(slots, count)
    this.#first = this.#addedCount = 0
  }

  /** A counting sort. It reverses each bin, as a page lists its newest slots first. */
  #sortByBin(count: number): Int32Array {
    const binOf = this.#binOf
    const ends = this.#binEnds
    for (let bin = 0; bin < BINS; bin++) ends[bin] = 0
    for (let index = 0; index < count; index++) ends[binOf[index]]++
    for (let bin = 0, total = 0; bin < BINS; bin++) {
      total += ends[bin]
      ends[bin] = total
    }
    for (let index = 0; index < count; index++) this.#slots[--ends[binOf[index]]] = this.#added[index]
    return this.#slots
  }
}
