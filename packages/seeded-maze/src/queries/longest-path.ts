import type { SquareMap } from '../check-map.js'
import type { GridMaze } from '../grids/grid-maze.js'
import type { Maze } from '../square/maze.js'
import type { Cell, TilesLike } from '../types.js'
import { clearSearch, type Search, withSearch } from './search.js'
import { countSteps, floodPieces, readTerrain, type Terrain, trace } from './terrain.js'

type Path = (Cell | number)[]

function floodFrom(terrain: Terrain, search: Search, from: number): void {
  clearSearch(search)
  terrain.flood(search, from, -1)
}

/** The way back from the furthest cell of a flood. */
const furthestPath = ({ width }: Terrain, search: Search): Path => trace(width, search, search.count - 1)

/**
 * The longest shortest path in one piece, if it beats `known`, or else `known`. After Takes and Kosters: each flood
 * bounds how far every cell can be from its furthest. Floods take turns, from the cell that may be most remote, which
 * finds long paths, and from the one that may be most central, which rules many cells out. `steps` is working memory.
 */
function longerPath(
  terrain: Terrain,
  search: Search,
  piece: Int32Array,
  steps: Int32Array,
  known: Path,
): Path {
  let longest = known
  // These go by place in `piece`.
  const atLeast = new Int32Array(piece.length)
  const atMost = new Int32Array(piece.length).fill(piece.length)
  /** The places that could still be an end of a longer path. */
  let hopefuls = [...piece.keys()]
  for (let flood = 0, from = 0; ; flood++) {
    floodFrom(terrain, search, piece[from])
    countSteps(search, steps)
    const furthest = steps[search.queue[search.count - 1]]
    if (furthest >= longest.length) longest = furthestPath(terrain, search)

    // Both ends of a longer path are hopefuls, so it is no longer than their ways to this cell together.
    const furthestHopeful = hopefuls.reduce((most, place) => Math.max(most, steps[piece[place]]), 0)
    let central = from
    atLeast[from] = piece.length // so that it is not chosen again
    for (let place = 0; place < piece.length; place++) {
      const distance = steps[piece[place]]
      atLeast[place] = Math.max(atLeast[place], distance, furthest - distance)
      atMost[place] = Math.min(atMost[place], distance + furthestHopeful)
      if (atLeast[place] < atLeast[central]) central = place
    }
    hopefuls = hopefuls.filter((place) => atMost[place] > longest.length - 1)
    if (hopefuls.length === 0) return longest
    const remote = hopefuls.reduce((best, place) => (atMost[place] > atMost[best] ? place : best))
    from = flood % 2 === 0 ? remote : central
  }
}

/**
 * The shortest way between the two cells that are furthest apart: a good start and exit. With loops it takes some tens
 * of floods of the map, and with `wrap` too hundreds. One bare loop takes a flood for each cell.
 */
export function longestPath(map: Maze | TilesLike): Cell[]
/** The same, with cells as numbers. */
export function longestPath(maze: GridMaze): number[]
export function longestPath(map: SquareMap | GridMaze): Path {
  const terrain = readTerrain(map)
  return withSearch(map, terrain.size, (search) => {
    // There can be several pieces: a Berzerk room can have a sealed corner.
    const ends: number[] = []
    const looped: Int32Array[] = []
    floodPieces(terrain, search, (first) => {
      ends.push(search.queue[search.count - 1])
      if (search.hasLoop) looped.push(search.queue.slice(first, search.count))
    })
    // Without loops, the cell furthest from anywhere is one end, and the cell furthest from that is the other.
    let longest: Path = []
    for (const end of ends) {
      floodFrom(terrain, search, end)
      const path = furthestPath(terrain, search)
      if (path.length > longest.length) longest = path
    }
    const steps = new Int32Array(looped.length > 0 ? terrain.size : 0)
    for (const piece of looped) {
      if (piece.length > longest.length) longest = longerPath(terrain, search, piece, steps, longest)
    }
    return longest
  })
}
