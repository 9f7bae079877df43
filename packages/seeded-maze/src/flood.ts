import type { Maze } from './maze.js'
import { ALL_SIDES, EAST, NORTH, opposite, SOUTH, stepsFor, WEST } from './sides.js'

/** Set in a flood's `marks` for each cell reached. */
export const REACHED = 32

export interface Flood {
  /** The cells reached, nearest first. */
  order: Int32Array
  /** For a cell reached, REACHED plus the side that leads back towards the start. */
  marks: Uint8Array
}

/** A copy of the cells in which no door leads off the grid. */
function withClosedBorder({ width, cells }: Maze): Uint8Array {
  const closed = cells.slice()
  for (let x = 0; x < width; x++) {
    closed[x] &= ~NORTH
    closed[closed.length - 1 - x] &= ~SOUTH
  }
  for (let first = 0; first < closed.length; first += width) {
    closed[first] &= ~WEST
    closed[first + width - 1] &= ~EAST
  }
  return closed
}

/** Searches breadth first from the cell `start`, until it comes to `goal` or runs out of cells. */
export function flood(maze: Maze, start: number, goal = -1): Flood {
  const steps = stepsFor(maze.width)
  const exits = withClosedBorder(maze)
  const marks = new Uint8Array(exits.length)
  const order = new Int32Array(exits.length)
  let count = 1
  order[0] = start
  marks[start] = REACHED
  for (let head = 0; head < count; head++) {
    const cell = order[head]
    if (cell === goal) break
    for (let sides = exits[cell] & ~marks[cell] & ALL_SIDES; sides !== 0; sides &= sides - 1) {
      const side = sides & -sides
      const next = cell + steps[side]
      if (marks[next] !== 0) continue
      marks[next] = REACHED | opposite(side)
      order[count++] = next
    }
  }
  return { order: order.subarray(0, count), marks }
}
