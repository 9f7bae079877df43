import type { SquareMap } from '../check-map.js'
import type { GridMaze } from '../grids/grid-maze.js'
import type { Maze } from '../square/maze.js'
import type { Cell, TilesLike } from '../types.js'
import { clearSearch, withSearch } from './search.js'
import { floodPieces, readTerrain, trace } from './terrain.js'

/**
 * The way between the two cells that are furthest apart: a good start and exit. In a map with loops it is the
 * shortest way between two distant cells, which are not always the most distant.
 */
export function longestPath(map: Maze | TilesLike): Cell[]
/** The same, with cells as numbers. */
export function longestPath(maze: GridMaze): number[]
export function longestPath(map: SquareMap | GridMaze): (Cell | number)[] {
  const terrain = readTerrain(map)
  // The cell furthest from anywhere is one end, and the cell furthest from that is the other. There can be
  // several pieces: a Berzerk room can have a sealed corner.
  return withSearch(map, terrain.size, (search) => {
    const ends: number[] = []
    floodPieces(terrain, search, () => ends.push(search.queue[search.count - 1]))
    let longest: (Cell | number)[] = []
    for (const end of ends) {
      clearSearch(search)
      terrain.flood(search, end, -1)
      const path = trace(terrain.width, search, search.count - 1)
      if (path.length > longest.length) longest = path
    }
    return longest
  })
}
