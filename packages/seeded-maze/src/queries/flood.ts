import { keepInnerSides } from '../square/inner-sides.js'
import type { Maze } from '../square/maze.js'
import { ALL_SIDES, firstSide, GAP, opposite, stepsFor } from '../square/sides.js'
import type { Cell } from '../types.js'

/** Added to the mark of each cell that a flood reaches. */
const REACHED = 16

/** What a breadth-first search works with. Each flood passes over the cells that earlier ones reached. */
export interface Search {
  width: number
  steps: Int32Array
  /** For each cell, the sides that lead to another cell. */
  exits: Uint8Array
  /** For each cell, 0 until it is reached, and then `REACHED` plus the side that leads back. */
  marks: Uint8Array
  /** The cells that the last flood reached, nearest first. */
  queue: Int32Array
}

/** A search that passes through the given sides of each cell: by default, the open ones. */
export function createSearch({ cells, width }: Maze, sides: Uint8Array = cells.slice()): Search {
  const exits = keepInnerSides(sides, cells, width)
  const marks = new Uint8Array(cells.length)
  return { width, steps: stepsFor(width), exits, marks, queue: new Int32Array(cells.length) }
}

/** Searches from `start` until it comes to `goal` or runs out of cells, and returns how many it reached. */
export function flood({ steps, exits, marks, queue }: Search, start: number, goal = -1): number {
  let count = 1
  queue[0] = start
  marks[start] = REACHED
  for (let head = 0; head < count; head++) {
    const cell = queue[head]
    if (cell === goal) break
    for (let sides = exits[cell] & ~marks[cell] & ALL_SIDES; sides !== 0; sides &= sides - 1) {
      const side = firstSide(sides)
      const next = cell + steps[side]
      if (marks[next] !== 0) continue
      marks[next] = REACHED | opposite(side)
      queue[count++] = next
    }
  }
  return count
}

/** Floods each connected piece of the maze in turn, and tells of the last cell that it reached there. */
export function floodPieces(search: Search, cells: Uint8Array, onPiece: (furthest: number) => void): void {
  const { marks, queue } = search
  for (let cell = marks.indexOf(0); cell >= 0; cell = marks.indexOf(0, cell + 1)) {
    if (cells[cell] !== GAP) onPiece(queue[flood(search, cell) - 1])
  }
}

/** The cell from which a flood reached this one. */
export function cameFrom({ marks, steps }: Search, cell: number): number {
  return cell + steps[marks[cell] & ALL_SIDES]
}

/** The cells from this one back to where the flood began, both included. */
export function trace(search: Search, from: number): Cell[] {
  const { width, marks } = search
  const path: Cell[] = []
  for (let cell = from; ; cell = cameFrom(search, cell)) {
    const y = (cell / width) | 0
    path.push({ x: cell - y * width, y })
    if (marks[cell] === REACHED) return path
  }
}
