import { createHeap, type Heap, popHeap, pushHeap } from './heap.js'
import { reach, type Search } from './search.js'

/** What a search with costs knows besides its queue. */
export interface Costs {
  /** For each cell reached, its place in the queue. `fares` and `totals` go by that place. */
  places: Int32Array
  /** The cost of entering the cell. */
  fares: Float64Array
  /** The least cost of getting there found so far, or Infinity. */
  totals: Float64Array
  /** The places to go on from, by what a whole path through each is estimated to cost. */
  open: Heap
}

export interface CostedSearch extends Search {
  costs: Costs
}

/** The mark of a cell whose least cost is known. */
const SETTLED = 2

/** Makes a cell the start of a search with costs. Its place is 0. */
export function beginAt(search: Search, start: number, fare: number): asserts search is CostedSearch {
  const size = search.marks.length
  search.costs ??= {
    places: new Int32Array(size),
    fares: new Float64Array(size),
    totals: new Float64Array(size),
    open: createHeap(64),
  }
  search.costs.open.size = 0
  enrol(search as CostedSearch, start, fare)
  recordWay(search as CostedSearch, 0, -1, 0, 0)
}

/** Gives a new cell its place in the queue, with no way to it yet. */
export function enrol(search: CostedSearch, cell: number, fare: number): void {
  const { places, fares, totals } = search.costs
  const place = reach(search, cell, -1)
  places[cell] = place
  fares[place] = fare
  totals[place] = Infinity
}

export function isSettled({ marks }: Search, cell: number): boolean {
  return marks[cell] === SETTLED
}

export function recordWay(
  search: CostedSearch,
  place: number,
  from: number,
  total: number,
  estimate: number,
): void {
  search.costs.totals[place] = total
  search.parents[place] = from
  pushHeap(search.costs.open, place, estimate)
}

/** Returns the most promising place that has not been gone on from, or -1. Its cost is then final. */
export function settleNext({ marks, queue, costs }: CostedSearch): number {
  while (costs.open.size > 0) {
    const place = popHeap(costs.open)
    if (marks[queue[place]] === SETTLED) continue
    marks[queue[place]] = SETTLED
    return place
  }
  return -1
}
