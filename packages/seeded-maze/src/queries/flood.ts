import type { GridMaze } from '../grids/grid-maze.js'
import { ALL_SIDES, firstSide, GAP, lowestBitIndex, opposite } from '../square/sides.js'
import { type Board, beyondExit, exitsOf } from './board.js'
import { reach, type Search } from './search.js'

// Breadth-first searches. Each adds to the queue the cells that no earlier one reached, nearest first, and
// returns the goal's place in it, or -1.

/** Added to the mark of each cell reached, beside the side that leads back. */
const REACHED = 16

export function floodBoard(board: Board, search: Search, start: number, goal: number): number {
  const { marks, queue, parents } = search
  const { data, isTiles } = board
  let head = reach(search, start, -1)
  let count = head + 1
  let hasLoop = false
  marks[start] = REACHED
  for (; head < count; head++) {
    const cell = queue[head]
    if (cell === goal) break
    for (let exits = exitsOf(board, cell) & ~(marks[cell] & ALL_SIDES); exits !== 0; exits &= exits - 1) {
      const exit = firstSide(exits)
      const next = beyondExit(board, cell, exit)
      if (marks[next] !== 0) hasLoop ||= next !== queue[parents[head]]
      else if (isTiles ? data[next] === 0 : data[next] !== GAP) {
        marks[next] = REACHED | opposite(exit & ALL_SIDES)
        parents[count] = head
        queue[count++] = next
      }
    }
  }
  search.count = count
  search.hasLoop = hasLoop
  return head < count ? head : -1
}

export function floodGrid(maze: GridMaze, search: Search, start: number, goal: number): number {
  const { cells, graph } = maze
  const { firsts, beyond } = graph
  const { marks, queue } = search
  const first = reach(search, start, -1)
  let ways = 0
  for (let head = first; head < search.count; head++) {
    const cell = queue[head]
    if (cell === goal) return head
    for (let sides = cells[cell]; sides !== 0; sides &= sides - 1) {
      const next = beyond[firsts[cell] + lowestBitIndex(sides)]
      if (next < 0) continue
      ways++
      if (marks[next] === 0) reach(search, next, head)
    }
  }
  // A tree has one passage fewer than it has cells, and each is counted from both ends.
  search.hasLoop = ways >= 2 * (search.count - first)
  return -1
}
