import { checkInteger } from '@retro/core'
import { checkCell } from '../check.js'
import { isGridMaze, type SquareMap } from '../check-map.js'
import type { GridMaze } from '../grids/grid-maze.js'
import { cellAt } from '../square/cells.js'
import { firstSide } from '../square/sides.js'
import type { Cell } from '../types.js'
import { type Board, beyondExit, exitsOf, isFloor, readBoard } from './board.js'
import { floodBoard, floodGrid } from './flood.js'
import type { Search } from './search.js'

/** Any kind of map, for the queries that work alike on all. Its cells are numbers from 0. */
export interface Terrain {
  size: number
  /** Checks a caller's place, and returns its number. */
  read(name: string, place: Cell | number): number
  /** The length of a row if callers know cells as `{ x, y }`, or else 0. */
  width: number
  has(cell: number): boolean
  /** How many cells can be reached from it in one step. */
  ways(cell: number): number
  /** See flood.ts. */
  flood(search: Search, start: number, goal: number): number
}

function countWays(board: Board, cell: number): number {
  let ways = 0
  for (let exits = exitsOf(board, cell); exits !== 0; exits &= exits - 1) {
    ways += Number(isFloor(board, beyondExit(board, cell, firstSide(exits))))
  }
  return ways
}

export function boardTerrain(board: Board): Terrain {
  return {
    size: board.size,
    read: (name, place) => checkCell(name, place as Cell, board),
    width: board.width,
    has: (cell) => isFloor(board, cell),
    ways: (cell) => countWays(board, cell),
    flood: (search, start, goal) => floodBoard(board, search, start, goal),
  }
}

export function readTerrain(map: SquareMap | GridMaze): Terrain {
  if (!isGridMaze(map)) return boardTerrain(readBoard(map))
  return {
    size: map.size,
    read: (name, place) => checkInteger(name, place as number, 0, map.size - 1),
    width: 0,
    has: () => true,
    ways: (cell) => map.links(cell).length,
    flood: (search, start, goal) => floodGrid(map, search, start, goal),
  }
}

/** The cells from a place in the queue back to where its search began, both included. `width` is the terrain's. */
export function trace(width: number, { queue, parents }: Search, from: number): (Cell | number)[] {
  // With an array that grows instead, solving a maze of 1000 × 1000 takes 1.3 times as long.
  let length = 0
  for (let place = from; place >= 0; place = parents[place]) length++
  const path = new Array<Cell | number>(length)
  for (let index = 0, place = from; index < length; index++, place = parents[place])
    path[index] = width > 0 ? cellAt(queue[place], width) : queue[place]
  return path
}

/** Writes the number of steps to each cell of a search that made one flood. */
export function countSteps({ queue, parents, count }: Search, steps: Int32Array): void {
  steps[queue[0]] = 0
  for (let place = 1; place < count; place++) steps[queue[place]] = steps[queue[parents[place]]] + 1
}

/** Floods each connected piece in turn, and tells where in the queue it begins. */
export function floodPieces(terrain: Terrain, search: Search, onPiece: (first: number) => void): void {
  const marks = search.marks.subarray(0, terrain.size)
  for (let cell = 0; cell >= 0; cell = marks.indexOf(0, cell + 1)) {
    if (!terrain.has(cell)) continue
    const first = search.count
    terrain.flood(search, cell, -1)
    onPiece(first)
  }
}
