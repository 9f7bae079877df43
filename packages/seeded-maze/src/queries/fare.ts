import { checkCallback, checkObject, fail } from '@retro/core'

/** What a walker may enter, and at what cost. Each is asked at most once for a cell in a search, and never for a wall. */
export interface WalkOptions {
  /** False keeps the walker out of the cell, though it may leave one that it starts in. Default: always true. */
  canEnter?: (x: number, y: number) => boolean
  /** The cost of a step into the cell: 1 or more, where `Infinity` keeps the walker out. Default: 1. */
  cost?: (x: number, y: number) => number
}

export function readWalk(options: WalkOptions): WalkOptions {
  const { canEnter, cost } = checkObject('options', options)
  return { canEnter: checkCallback('canEnter', canEnter), cost: checkCallback('cost', cost) }
}

/** The cost of entering a floor cell, or Infinity. */
export function fareOf({ canEnter, cost }: WalkOptions, cell: number, width: number): number {
  const y = (cell / width) | 0
  const x = cell - y * width
  if (canEnter && !canEnter(x, y)) return Infinity
  const fare = cost ? cost(x, y) : 1
  if (typeof fare === 'number' && fare >= 1) return fare
  return fail(`cost(${x}, ${y})`, 'a number of 1 or more', fare, typeof fare === 'number')
}
