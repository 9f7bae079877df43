import type { SquareMap } from '../check-map.js'
import type { GridMaze } from '../grids/grid-maze.js'
import type { Maze } from '../square/maze.js'
import type { Cell, TilesLike } from '../types.js'
import { withSearch } from './search.js'
import { countSteps, readTerrain } from './terrain.js'

/** The number of steps from a cell to every cell, row by row, with -1 where there is no way. */
export function distances(map: Maze | TilesLike, from: Cell): Int32Array
/** The number of steps from a cell to every cell, with -1 where there is no way. */
export function distances(maze: GridMaze, from: number): Int32Array
export function distances(map: SquareMap | GridMaze, from: Cell | number): Int32Array {
  const terrain = readTerrain(map)
  const start = terrain.read('from', from)
  const steps = new Int32Array(terrain.size).fill(-1)
  if (!terrain.has(start)) return steps
  withSearch(map, terrain.size, (search) => {
    terrain.flood(search, start, -1)
    countSteps(search, steps)
  })
  return steps
}
