import { checkBoolean, fail } from '@retro/core'
import { isGridMaze, type SquareMap } from '../check-map.js'
import type { GridMaze } from '../grids/grid-maze.js'
import type { Maze } from '../square/maze.js'
import type { Cell, TilesLike } from '../types.js'
import { readBoard } from './board.js'
import { cheapestWay } from './cheapest-way.js'
import { readWalk, type WalkOptions } from './fare.js'
import { withSearch } from './search.js'
import { straightestWay } from './straightest-way.js'
import { boardTerrain, readTerrain, trace } from './terrain.js'

/** How `solve` may walk. */
export interface SolveOptions extends WalkOptions {
  /**
   * On tiles only: allows diagonal steps, at √2 times the cost, where both tiles beside the step can be entered.
   * Default: false.
   */
  diagonal?: boolean
}

/**
 * The cells of a cheapest path, both ends included. Null if there is no way, or if an end is a wall tile or outside
 * the mask. Both ends must lie on the map.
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
  const start = terrain.read('from', from)
  const goal = terrain.read('to', to)
  const walk = readWalk(options)
  const { diagonal = false } = options
  if (checkBoolean('diagonal', diagonal) && !board?.isTiles)
    fail('diagonal', 'false except on tiles', diagonal, true)
  const hasRules = diagonal || walk.canEnter || walk.cost
  if (hasRules && !board) fail('options', 'left out for a GridMaze', options)
  if (!terrain.has(start) || !terrain.has(goal)) return null

  return withSearch(board?.data ?? map, terrain.size, (search) => {
    if (board && hasRules) {
      const end = cheapestWay(board, search, start, goal, walk, diagonal)
      return end < 0 ? null : trace(terrain.width, search, end).reverse()
    }
    // Searching from the goal leaves a trail that leads there, so the path comes out in order.
    const end = board?.isTiles
      ? straightestWay(board, search, goal, start)
      : terrain.flood(search, goal, start)
    return end < 0 ? null : trace(terrain.width, search, end)
  })
}
