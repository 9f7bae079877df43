import { checkAmount } from '@retro/core'
import { EAST, firstSide, SOUTH } from '../square/sides.js'
import type { Cell } from '../types.js'
import { type Board, beyondDiagonal, beyondExit, exitsOf, isFloor } from './board.js'
import { beginAt, type CostedSearch, enrol, isSettled, recordWay, settleNext } from './costs.js'
import type { Search } from './search.js'
import { allowsStep, DIAGONALS, fareOf, openLength, type Walk } from './walk.js'

/** Where a search is going, and how far it may. */
export interface Errand {
  /** With none, the search visits all that it can afford. */
  goal?: Cell
  /** It ends at a cell that is this many steps from the goal, or fewer, ignoring walls and tunnels. */
  within: number
  maxCost: number
}

/** Lets a budget of 3.3 pay for three steps of 1.1, whose sum is a little more in floating point. */
const ROUNDING_ALLOWANCE = 1 + 1e-12

export function checkBudget(name: string, budget: number): number {
  return budget === Infinity ? budget : checkAmount(name, budget)
}

/**
 * The one search for every option: A*, or Dijkstra's if there is no goal. Returns the place in the queue where it
 * arrived, or -1. After -1, `forEachAffordable` visits everywhere that it could go.
 */
export function cheapestWay(
  board: Board,
  search: Search,
  start: number,
  walk: Walk,
  { goal, within, maxCost }: Errand,
): number {
  const { width, wrapped } = board
  const { diagonal } = walk
  const limit = maxCost * ROUNDING_ALLOWANCE
  // Only where `canStep` forbids a straight step from the start can a diagonal have reason to pass beside it.
  beginAt(search, start, walk.canStep && diagonal ? fareOf(walk, start, width) : 1)
  const costed: CostedSearch = search
  const { marks, queue } = costed
  const { places, fares, totals } = costed.costs

  function hasArrived(cell: number): boolean {
    if (!goal) return false
    const y = (cell / width) | 0
    const across = Math.abs(cell - y * width - goal.x)
    const down = Math.abs(y - goal.y)
    return (diagonal ? Math.max(across, down) : across + down) <= within
  }

  /** Never more than the true cost of arriving from the cell. */
  function estimate(cell: number): number {
    if (!goal) return 0
    const y = (cell / width) | 0
    const across = wrapped & EAST ? 0 : Math.abs(cell - y * width - goal.x)
    const down = wrapped & SOUTH ? 0 : Math.abs(y - goal.y)
    if (!diagonal) return Math.max(across + down - within, 0)
    return openLength(Math.max(across - within, 0), Math.max(down - within, 0), true)
  }

  /** Tries a step from a place in the queue, and returns whether the cell can be entered at all. */
  function offer(from: number, cell: number, length: number): boolean {
    if (marks[cell] === 0) {
      if (!isFloor(board, cell)) return false
      enrol(costed, cell, fareOf(walk, cell, width))
    }
    const place = places[cell]
    const total = totals[from] + length * fares[place]
    if (total < totals[place]) improve(from, place, total)
    return fares[place] < Infinity
  }

  function improve(from: number, place: number, total: number): void {
    const cell = queue[place]
    if (total <= limit && !isSettled(search, cell) && allowsStep(walk, queue[from], cell, width))
      recordWay(costed, place, from, total, total + estimate(cell))
  }

  for (let place = settleNext(costed); place >= 0; place = settleNext(costed)) {
    const cell = queue[place]
    if (hasArrived(cell)) return place
    let free = 0
    for (let exits = exitsOf(board, cell); exits !== 0; exits &= exits - 1) {
      const exit = firstSide(exits)
      if (offer(place, beyondExit(board, cell, exit), 1)) free |= exit
    }
    if (!diagonal) continue
    for (const sides of DIAGONALS) {
      if ((free & sides) === sides) offer(place, beyondDiagonal(board, cell, sides), Math.SQRT2)
    }
  }
  return -1
}

/** Visits each place in the queue that `cheapestWay` found a way to, with the cost of that way. */
export function forEachAffordable(search: Search, visit: (place: number, cost: number) => void): void {
  const { totals } = (search as CostedSearch).costs
  for (let place = 0; place < search.count; place++) if (totals[place] < Infinity) visit(place, totals[place])
}
