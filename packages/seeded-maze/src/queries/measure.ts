import type { SquareMap } from '../check-map.js'
import type { GridMaze } from '../grids/grid-maze.js'
import type { Maze } from '../square/maze.js'
import type { Cell, TilesLike } from '../types.js'
import { createSearch } from './search.js'
import { readTerrain } from './terrain.js'

/** How hard a way through a maze is. */
export interface Measures {
  /** The steps of the shortest way. */
  length: number
  /** The cells on that way, short of its end, that offer more than one way on. */
  decisions: number
  /** The cells with one way out that can be reached, other than the two ends. */
  deadEnds: number
  /**
   * From 0 to 1: `effort / (effort + 200)`. Effort is `length`, plus for each wrong turning the square root of the
   * number of cells behind it.
   */
  difficulty: number
}

/** The effort that counts as a difficulty of one half: about that of a maze of 25 × 25. */
const MIDDLING_EFFORT = 200

/** Measures the way between two cells, or returns null if there is none. */
export function measure(map: Maze | TilesLike, from: Cell, to: Cell): Measures | null
/** The same, with cells as numbers. */
export function measure(maze: GridMaze, from: number, to: number): Measures | null
export function measure(map: SquareMap | GridMaze, from: Cell | number, to: Cell | number): Measures | null {
  const terrain = readTerrain(map)
  const start = terrain.read('from', from)
  const goal = terrain.read('to', to)
  if (!terrain.has(start)) return null
  const search = createSearch(terrain.size)
  terrain.flood(search, start, -1)
  if (search.marks[goal] === 0) return null

  const { queue, parents, count } = search
  const end = queue.indexOf(goal)
  const leadsOn = new Uint8Array(count)
  let length = 0
  let decisions = 0
  for (let place = parents[end]; place >= 0; place = parents[place]) {
    leadsOn[place] = 1
    length++
    if (terrain.ways(queue[place]) > (place === 0 ? 1 : 2)) decisions++
  }

  const behind = new Int32Array(count).fill(1)
  let effort = length
  let deadEnds = 0
  for (let place = count - 1; place > 0; place--) {
    behind[parents[place]] += behind[place]
    if (place === end || leadsOn[place]) continue
    if (leadsOn[parents[place]]) effort += Math.sqrt(behind[place])
    if (behind[place] === 1 && terrain.ways(queue[place]) === 1) deadEnds++
  }
  return { length, decisions, deadEnds, difficulty: effort / (effort + MIDDLING_EFFORT) }
}
