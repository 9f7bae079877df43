import { checkBoolean, checkCallback, checkObject, fail } from '@retro/core'
import { EAST, NORTH, SOUTH, WEST } from '../square/sides.js'

/** How a walker moves. It means the same to `solve`, `reachable` and `FlowField`. No callback is asked about a wall. */
export interface WalkOptions {
  /**
   * False keeps the walker out of the cell, though it may leave one that it starts in. Asked at most once for a cell
   * in a search. Default: always true.
   */
  canEnter?: (x: number, y: number) => boolean
  /**
   * The cost of a step into the cell: 1 or more, where `Infinity` keeps the walker out. Asked at most once for a cell
   * in a search. Default: 1.
   */
  cost?: (x: number, y: number) => number
  /**
   * False forbids that one step, as up a ledge or back through a one-way door. A diagonal step asks about itself
   * only. Default: always true.
   */
  canStep?: (fromX: number, fromY: number, toX: number, toY: number) => boolean
  /**
   * On tiles only: allows diagonal steps, at √2 times the cost, where both tiles beside the step can be entered.
   * Default: false.
   */
  diagonal?: boolean
}

/** A checked copy of `WalkOptions`. */
export interface Walk extends WalkOptions {
  diagonal: boolean
}

/** Each diagonal, as the bits of the two sides that it lies between, clockwise from north-east. */
export const DIAGONALS = [NORTH | EAST, EAST | SOUTH, SOUTH | WEST, WEST | NORTH]

export function readWalk(options: WalkOptions, isTiles: boolean): Walk {
  const { canEnter, cost, canStep, diagonal = false } = checkObject('options', options)
  if (checkBoolean('diagonal', diagonal) && !isTiles)
    fail('diagonal', 'false except on tiles', diagonal, true)
  return {
    canEnter: checkCallback('canEnter', canEnter),
    cost: checkCallback('cost', cost),
    canStep: checkCallback('canStep', canStep),
    diagonal,
  }
}

/** The cost of entering a floor cell, or Infinity. */
export function fareOf({ canEnter, cost }: Walk, cell: number, width: number): number {
  if (!canEnter && !cost) return 1
  const y = (cell / width) | 0
  const x = cell - y * width
  if (canEnter && !canEnter(x, y)) return Infinity
  const fare = cost ? cost(x, y) : 1
  if (typeof fare === 'number' && fare >= 1) return fare
  return fail(`cost(${x}, ${y})`, 'a number of 1 or more', fare, typeof fare === 'number')
}

export function allowsStep({ canStep }: Walk, from: number, to: number, width: number): boolean {
  return !canStep || canStep(from % width, (from / width) | 0, to % width, (to / width) | 0)
}

/** The length of the shortest walk on open ground that goes so far across and so far down. */
export function openLength(across: number, down: number, diagonal: boolean): number {
  return across + down - (diagonal ? (2 - Math.SQRT2) * Math.min(across, down) : 0)
}
