import { keepInnerSides } from './inner-sides.js'
import type { Maze } from './maze.js'
import { ALL_SIDES, opposite } from './sides.js'
import type { Cell } from './types.js'

/** Added to the mark of each cell that a flood reaches. */
const REACHED = 16

/** For each cell, the open sides that lead to another cell. */
export function exitsOf({ cells, width }: Maze): Uint8Array {
  return keepInnerSides(cells.slice(), cells, width)
}

/**
 * Searches breadth first from `start`, until it comes to `goal` or runs out of cells. Lists the cells reached in
 * `queue`, nearest first, gives each a mark that is not 0, and returns how many there are.
 */
export function flood(
  exits: Uint8Array,
  steps: Int32Array,
  marks: Uint8Array,
  queue: Int32Array,
  start: number,
  goal = -1,
): number {
  let count = 1
  queue[0] = start
  marks[start] = REACHED
  for (let head = 0; head < count; head++) {
    const cell = queue[head]
    if (cell === goal) break
    for (let sides = exits[cell] & ~marks[cell] & ALL_SIDES; sides !== 0; sides &= sides - 1) {
      const side = sides & -sides
      const next = cell + steps[side]
      if (marks[next] !== 0) continue
      marks[next] = REACHED | opposite(side)
      queue[count++] = next
    }
  }
  return count
}

/** The cell from which a flood reached this one. */
export function cameFrom(marks: Uint8Array, steps: Int32Array, cell: number): number {
  return cell + steps[marks[cell] & ALL_SIDES]
}

/** The number of cells from this one back to where the flood began, both included. */
export function traceLength(marks: Uint8Array, steps: Int32Array, from: number): number {
  let length = 1
  for (let cell = from; marks[cell] !== REACHED; cell = cameFrom(marks, steps, cell)) length++
  return length
}

/** The cells from this one back to where the flood began, both included. */
export function trace(marks: Uint8Array, steps: Int32Array, width: number, from: number): Cell[] {
  const path: Cell[] = []
  for (let cell = from; ; cell = cameFrom(marks, steps, cell)) {
    const y = (cell / width) | 0
    path.push({ x: cell - y * width, y })
    if (marks[cell] === REACHED) return path
  }
}
