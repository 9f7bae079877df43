import type { Costs } from './costs.js'

/** The working memory of a search. */
export interface Search {
  /** For each cell, 0 until it is reached. */
  marks: Uint8Array
  /** The cells reached, in order. */
  queue: Int32Array
  /** For each place in `queue`, the place of the cell that it was reached from. The start's is -1. */
  parents: Int32Array
  /** How much of `queue` is filled. */
  count: number
  /** Whether the last flood, if it had no goal, came to a cell by a second way. */
  hasLoop: boolean
  /** Made by the first search with costs. */
  costs?: Costs
}

/** Maps up to this size share one search's memory. A larger one has its own, which goes when the map does. */
const SHARED_CELLS = 1 << 18
const SHARED = {}
const spare = /* @__PURE__ */ new WeakMap<object, Search>()

export function createSearch(size: number): Search {
  return {
    marks: new Uint8Array(size),
    queue: new Int32Array(size),
    parents: new Int32Array(size),
    count: 0,
    hasLoop: false,
    costs: undefined,
  }
}

/** Forgets the cells reached, at a cost that depends on their number. */
export function clearSearch(search: Search): void {
  const { marks, queue, count } = search
  if (count * 32 > marks.length) marks.fill(0)
  else for (let place = 0; place < count; place++) marks[queue[place]] = 0
  search.count = 0
}

/** Adds a cell to the queue, and returns its place there. */
export function reach(search: Search, cell: number, parent: number): number {
  const place = search.count++
  search.marks[cell] = 1
  search.queue[place] = cell
  search.parents[place] = parent
  return place
}

/** Lends memory that is used again, so that a search costs what it visits. A callback may start another. */
export function withSearch<Result>(owner: object, size: number, work: (search: Search) => Result): Result {
  const key = size > SHARED_CELLS ? owner : SHARED
  const kept = spare.get(key)
  const search = kept && kept.marks.length >= size ? kept : createSearch(size)
  spare.delete(key)
  const result = work(search)
  clearSearch(search)
  spare.set(key, search)
  return result
}
