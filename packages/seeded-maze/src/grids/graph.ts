import { checkInteger, fail } from '@retro/core'
import { checkGrid, type Grid, MAX_SIDES } from './grid.js'

/** A grid's neighbours, asked for once and checked. The sides of all cells are numbered in one run. */
export interface Graph {
  /** For each cell the number of its first side, and last the number of sides. */
  firsts: Int32Array
  /** For each side the cell beyond it, or -1. */
  beyond: Int32Array
}

/** The number of the side of `cell` that faces `next`, or -1. */
export function sideTowards({ firsts, beyond }: Graph, cell: number, next: number): number {
  for (let side = firsts[cell]; side < firsts[cell + 1]; side++) if (beyond[side] === next) return side
  return -1
}

export function readGraph(grid: Grid): Graph {
  const { size } = checkGrid(grid)
  const firsts = new Int32Array(size + 1)
  let beyond = new Int32Array(6 * size + MAX_SIDES)
  for (let cell = 0; cell < size; cell++) {
    const neighbours = grid.neighbours(cell)
    if (!Array.isArray(neighbours) || neighbours.length > MAX_SIDES) {
      fail(
        `grid.neighbours(${cell})`,
        `an array of at most ${MAX_SIDES} cells`,
        neighbours,
        Array.isArray(neighbours),
      )
    }
    if (firsts[cell] + MAX_SIDES > beyond.length) {
      const longer = new Int32Array(2 * beyond.length)
      longer.set(beyond)
      beyond = longer
    }
    for (let side = 0; side < neighbours.length; side++) {
      const next = neighbours[side]
      if (!Number.isInteger(next) || next < -1 || next >= size)
        checkInteger(`grid.neighbours(${cell})[${side}]`, next, -1, size - 1)
      beyond[firsts[cell] + side] = next
    }
    firsts[cell + 1] = firsts[cell] + neighbours.length
  }
  const graph = { firsts, beyond: beyond.slice(0, firsts[size]) }
  forEachSide(graph, (cell, side, next) => {
    if (next !== cell && sideTowards(graph, cell, next) === side && sideTowards(graph, next, cell) >= 0)
      return
    throw new RangeError(`grid must have cells ${cell} and ${next} differ and list each other once`)
  })
  return graph
}

/** Visits each side that has a cell beyond it, so each wall twice. */
export function forEachSide(
  { firsts, beyond }: Graph,
  visit: (cell: number, side: number, next: number) => void,
): void {
  for (let cell = 0; cell + 1 < firsts.length; cell++) {
    for (let side = firsts[cell]; side < firsts[cell + 1]; side++)
      if (beyond[side] >= 0) visit(cell, side, beyond[side])
  }
}
