import { checkCell } from '../check.js'
import { cellAt } from '../square/cells.js'
import type { Maze } from '../square/maze.js'
import type { Cell, TilesLike } from '../types.js'
import { isFloor, readBoard } from './board.js'
import { cheapestWay, checkBudget, forEachAffordable } from './cheapest-way.js'
import { withSearch } from './search.js'
import { readWalk, type WalkOptions } from './walk.js'

/** A cell in a movement range. */
export interface ReachedCell extends Cell {
  /** The least cost of walking there. */
  cost: number
}

/**
 * Each cell that can be walked to for at most `budget`, cheapest first, beginning with `from`. None if `from` is a wall
 * tile or outside the mask. Its time depends on the range, not on the size of the map.
 */
export function reachable(
  map: Maze | TilesLike,
  from: Cell,
  budget: number,
  options: WalkOptions = {},
): ReachedCell[] {
  const board = readBoard(map)
  const start = checkCell('from', from, board)
  checkBudget('budget', budget)
  const walk = readWalk(options, board.isTiles)
  if (!isFloor(board, start)) return []
  return withSearch(board.data, board.size, (search) => {
    cheapestWay(board, search, start, walk, { goal: undefined, within: 0, maxCost: budget })
    const range: ReachedCell[] = []
    forEachAffordable(search, (place, total) => {
      const { x, y } = cellAt(search.queue[place], board.width)
      // Rounding can leave a total a hair above the budget.
      range.push({ x, y, cost: Math.min(total, budget) })
    })
    return range.sort((a, b) => a.cost - b.cost)
  })
}
