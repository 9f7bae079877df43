import { Heap } from './heap.js'
import type { SlotTable } from './slot-table.js'
import { SortedBatch } from './sorted-batch.js'

const PAGE_MICROS = 4096
/** The most pages that can be found again by their time: about 17 s of them. */
const MAX_INDEXED_PAGES = 4096
export const NO_SLOT = -1

/**
 * Puts slots in order of due time and then id. It files each, unsorted, on a page that covers a few
 * milliseconds, and sorts a page only when time reaches it. So a firing costs far less than in one big heap.
 *
 * A page is a linked list, known by its first slot. When the index has no page for a time, a new one begins:
 * two pages for one time cost speed, never order.
 */
export class Calendar {
  readonly #table: SlotTable
  readonly #nextOnPage: Int32Array
  readonly #pages: Heap
  /** The slots of opened pages: in the batch if it was free and had room, or else in the heap. */
  readonly #batch: SortedBatch
  readonly #overflow: Heap
  #firstIsInBatch = false
  readonly #indexedStarts: Float64Array
  readonly #indexedPages: Int32Array

  constructor(table: SlotTable) {
    const { capacity } = table
    this.#table = table
    this.#nextOnPage = new Int32Array(capacity)
    this.#pages = new Heap(capacity)
    this.#batch = new SortedBatch(table, PAGE_MICROS)
    this.#overflow = new Heap(capacity)
    const indexSize = Math.min(2 ** Math.floor(Math.log2(capacity)), MAX_INDEXED_PAGES)
    this.#indexedStarts = new Float64Array(indexSize).fill(-1)
    this.#indexedPages = new Int32Array(indexSize)
  }

  /** Files a slot whose due time and id are set. */
  add(slot: number): void {
    const number = Math.floor(this.#table.dueMicros(slot) / PAGE_MICROS)
    const start = number * PAGE_MICROS
    const index = this.#indexOf(number)
    const next = this.#nextOnPage
    if (this.#indexedStarts[index] === start) {
      const page = this.#indexedPages[index]
      next[slot] = next[page]
      next[page] = slot
    } else {
      next[slot] = NO_SLOT
      this.#indexedStarts[index] = start
      this.#indexedPages[index] = slot
      this.#pages.push(start, 0, slot)
    }
  }

  /** The first slot if it is due by `micros`, or else NO_SLOT. */
  firstDueBy(micros: number): number {
    const batch = this.#batch
    const overflow = this.#overflow
    for (;;) {
      const batchDue = batch.firstDue
      const overflowDue = overflow.firstKey
      const due = Math.min(batchDue, overflowDue)
      const pageStart = this.#pages.firstKey
      if (pageStart <= due && pageStart <= micros) {
        this.#openFirstPage()
        continue
      }
      if (due > micros) return NO_SLOT
      this.#firstIsInBatch =
        batchDue < overflowDue ||
        (batchDue === overflowDue && this.#table.id(batch.firstSlot) < this.#table.id(overflow.firstSlot))
      return this.#firstIsInBatch ? batch.firstSlot : overflow.firstSlot
    }
  }

  /** Removes the slot that `firstDueBy` has just returned. */
  removeFirst(): void {
    if (this.#firstIsInBatch) this.#batch.removeFirst()
    else this.#overflow.removeFirst()
  }

  #indexOf(pageNumber: number): number {
    return pageNumber & (this.#indexedPages.length - 1)
  }

  #openFirstPage(): void {
    const start = this.#pages.firstKey
    const batchIsFree = this.#batch.firstDue === Infinity
    this.#indexedStarts[this.#indexOf(start / PAGE_MICROS)] = -1
    for (let slot = this.#pages.firstSlot; slot !== NO_SLOT; slot = this.#nextOnPage[slot]) {
      if (batchIsFree && this.#batch.add(slot, start)) continue
      this.#overflow.push(this.#table.dueMicros(slot), this.#table.id(slot), slot)
    }
    if (batchIsFree) this.#batch.sort()
    this.#pages.removeFirst()
  }
}
