import { cellAt } from '../square/cells.js'
import { EAST, firstSide, NORTH, SOUTH, WEST } from '../square/sides.js'
import { type Board, beyondExit, exitsOf, isFloor } from './board.js'
import { fareOf, type WalkOptions } from './fare.js'
import { createHeap, popHeap, pushHeap } from './heap.js'
import { reach, type Search } from './search.js'

/** The mark of a cell whose least cost is known. */
const SETTLED = 2

/** A* with costs and diagonals. Returns the goal's place in the queue, or -1. */
export function cheapestWay(
  board: Board,
  search: Search,
  start: number,
  goal: number,
  walk: WalkOptions,
  diagonal: boolean,
): number {
  const { width, wrapped } = board
  const { marks, queue, parents } = search
  search.ledger ??= {
    places: new Int32Array(marks.length),
    fares: new Float64Array(marks.length),
    totals: new Float64Array(marks.length),
  }
  const { places, fares, totals } = search.ledger
  const target = cellAt(goal, width)
  const heap = createHeap(64)

  /** Never more than the true cost from the cell to the goal. */
  function estimate(cell: number): number {
    const y = (cell / width) | 0
    const across = wrapped & EAST ? 0 : Math.abs(cell - y * width - target.x)
    const down = wrapped & SOUTH ? 0 : Math.abs(y - target.y)
    return across + down - (diagonal ? (2 - Math.SQRT2) * Math.min(across, down) : 0)
  }

  /** Tries a step from a place in the queue, and returns whether the cell can be entered. */
  function offer(from: number, cell: number, length: number): boolean {
    if (marks[cell] === 0) {
      if (!isFloor(board, cell)) return false
      const added = reach(search, cell, from)
      places[cell] = added
      fares[added] = fareOf(walk, cell, width)
      totals[added] = Infinity
    }
    const place = places[cell]
    const total = totals[from] + length * fares[place]
    if (total < totals[place] && marks[cell] !== SETTLED) {
      totals[place] = total
      parents[place] = from
      pushHeap(heap, place, total + estimate(cell))
    }
    return fares[place] < Infinity
  }

  places[start] = reach(search, start, -1)
  fares[0] = 1
  totals[0] = 0
  pushHeap(heap, 0, 0)
  while (heap.size > 0) {
    const place = popHeap(heap)
    const cell = queue[place]
    if (cell === goal) return place
    if (marks[cell] === SETTLED) continue
    marks[cell] = SETTLED
    let clear = 0
    for (let exits = exitsOf(board, cell); exits !== 0; exits &= exits - 1) {
      const exit = firstSide(exits)
      if (offer(place, beyondExit(board, cell, exit), 1)) clear |= exit
    }
    if (!diagonal) continue
    for (let side = NORTH; side <= WEST; side <<= 1) {
      const clockwise = side === WEST ? NORTH : side << 1
      if (clear & side && clear & clockwise)
        offer(place, beyondExit(board, beyondExit(board, cell, side), clockwise), Math.SQRT2)
    }
  }
  return -1
}
