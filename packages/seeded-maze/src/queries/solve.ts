import { checkBoolean, checkInteger, fail } from '@retro/core'
import { isGridMaze, type SquareMap } from '../check-map.js'
import type { GridMaze } from '../grids/grid-maze.js'
import { cellAt } from '../square/cells.js'
import type { Maze } from '../square/maze.js'
import type { Cell, TilesLike } from '../types.js'
import { readBoard } from './board.js'
import { cheapestWay, checkBudget, forEachAffordable } from './cheapest-way.js'
import { jumpPointPath } from './jump-points.js'
import { type Search, withSearch } from './search.js'
import { straightestWay } from './straightest-way.js'
import { boardTerrain, readTerrain, trace } from './terrain.js'
import { readWalk, type WalkOptions } from './walk.js'

/** How `solve` may walk, and where it may stop. */
export interface SolveOptions extends WalkOptions {
  /**
   * Ends at the cheapest cell that is at most this many steps from `to`, ignoring walls and tunnels: dx + dy, or the
   * larger of them with `diagonal`. Above 0, `to` may be a wall or taken. Default: 0.
   */
  within?: number
  /**
   * If there is no way, goes to the reachable cell that is closest to `to` in a straight line, and of those the
   * cheapest. It first visits all that it can reach. Default: false.
   */
  nearest?: boolean
  /**
   * Finds no way that costs more. With `nearest` it goes as close as that allows, which need not be along the way to
   * `to`. Default: `Infinity`.
   */
  maxCost?: number
}

/** The place of the cell closest to the goal, of all that a search could afford, and of those the cheapest. */
function nearestPlace(search: Search, goal: Cell, width: number): number {
  let best = { place: -1, gap: Infinity, cost: Infinity }
  forEachAffordable(search, (place, cost) => {
    const { x, y } = cellAt(search.queue[place], width)
    const gap = (x - goal.x) * (x - goal.x) + (y - goal.y) * (y - goal.y)
    if (gap < best.gap || (gap === best.gap && cost < best.cost)) best = { place, gap, cost }
  })
  return best.place
}

/**
 * The cells of a cheapest path, both ends included. Null if there is no way, or if an end is a wall tile or outside
 * the mask. Both ends must lie on the map. Of equal paths it takes the same one in every engine and release.
 */
export function solve(map: Maze | TilesLike, from: Cell, to: Cell, options?: SolveOptions): Cell[] | null
/** The cells of a shortest path, both ends included, or null. */
export function solve(maze: GridMaze, from: number, to: number): number[] | null
export function solve(
  map: SquareMap | GridMaze,
  from: Cell | number,
  to: Cell | number,
  options: SolveOptions = {},
): (Cell | number)[] | null {
  const board = isGridMaze(map) ? undefined : readBoard(map)
  const terrain = board ? boardTerrain(board) : readTerrain(map)
  const { width } = terrain
  const start = terrain.read('from', from)
  const goal = terrain.read('to', to)
  const walk = readWalk(options, board?.isTiles ?? false)
  const { within = 0, nearest = false, maxCost = Infinity } = options
  checkInteger('within', within)
  checkBoolean('nearest', nearest)
  checkBudget('maxCost', maxCost)
  const mayEndElsewhere = within > 0 || nearest
  const hasRules = walk.canEnter || walk.cost || walk.canStep || mayEndElsewhere || maxCost < Infinity
  if (hasRules && !board) fail('options', 'left out for a GridMaze', options)
  if (!terrain.has(start) || !(mayEndElsewhere || terrain.has(goal))) return null

  return withSearch(board?.data ?? map, terrain.size, (search) => {
    if (board && hasRules) {
      const errand = { goal: cellAt(goal, width), within, maxCost }
      let end = cheapestWay(board, search, start, walk, errand)
      if (end < 0 && nearest) end = nearestPlace(search, errand.goal, width)
      return end < 0 ? null : trace(width, search, end).reverse()
    }
    // With no rules, each kind of map has a faster way.
    if (board && walk.diagonal) return jumpPointPath(board, search, start, goal)
    // Searching from the goal leaves a trail that leads there, so the path comes out in order.
    const end = board?.isTiles
      ? straightestWay(board, search, goal, start)
      : terrain.flood(search, goal, start)
    return end < 0 ? null : trace(width, search, end)
  })
}
