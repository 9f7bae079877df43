import { Heap } from './heap.js'
import type { SlotTable } from './slot-table.js'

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
  readonly #sorted: Heap
  readonly #indexedStarts: Float64Array
  readonly #indexedPages: Int32Array

  constructor(table: SlotTable) {
    const { capacity } = table
    this.#table = table
    this.#nextOnPage = new Int32Array(capacity)
    this.#pages = new Heap(capacity)
    this.#sorted = new Heap(capacity)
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
    const pages = this.#pages
    const sorted = this.#sorted
    while (pages.firstKey <= micros && pages.firstKey <= sorted.firstKey) this.#sortFirstPage()
    return sorted.firstKey <= micros ? sorted.firstSlot : NO_SLOT
  }

  /** Removes the slot that `firstDueBy` has just returned. */
  removeFirst(): void {
    this.#sorted.removeFirst()
  }

  #indexOf(pageNumber: number): number {
    return pageNumber & (this.#indexedPages.length - 1)
  }

  #sortFirstPage(): void {
    const pages = this.#pages
    this.#indexedStarts[this.#indexOf(pages.firstKey / PAGE_MICROS)] = -1
    for (let slot = pages.firstSlot; slot !== NO_SLOT; slot = this.#nextOnPage[slot]) {
      this.#sorted.push(this.#table.dueMicros(slot), this.#table.id(slot), slot)
    }
    pages.removeFirst()
  }
}
