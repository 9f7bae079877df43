import { checkObject } from '@retro/core'
import { checkCell, checkSide } from '../check.js'
import { cellAt } from '../square/cells.js'
import type { Maze } from '../square/maze.js'
import { firstSide, lowestBitIndex, SIDES } from '../square/sides.js'
import type { Cell, Side, TilesLike } from '../types.js'
import { type Board, beyondDiagonal, beyondExit, exitsOf, isFloor, readBoard, sideOfExit } from './board.js'
import { createHeap, type Heap, popHeap, pushHeap } from './heap.js'
import { allowsStep, DIAGONALS, fareOf, readWalk, type Walk, type WalkOptions } from './walk.js'

/** Narrows the choice of `FlowField.next`. */
export interface NextOptions {
  /** A side to leave out, such as the one that a chaser came from. Default: none. */
  not?: Side | null
}

/** The fare of a wall, or of a cell that the last aim did not come to. */
const UNASKED = 0

/** The way to the nearest goal from every cell at once, for many chasers. */
export class FlowField {
  readonly #board: Board
  readonly #walk: Walk
  /** For each cell, the cost from it to a goal: Infinity if it has no way. */
  readonly #distances: Float64Array
  /** For each cell, the cost of entering it. */
  readonly #fares: Float64Array
  /** The cells to spread from, by their distance plus their fare. */
  readonly #heap: Heap
  /** If all steps cost the same, cells come in order, and the heap's items serve as a plain queue. */
  readonly #isUniform: boolean

  /** Keeps the map, not a copy, so each `aim` sees its walls as they are then. */
  constructor(map: Maze | TilesLike, options: WalkOptions = {}) {
    this.#board = readBoard(map)
    this.#walk = readWalk(options, this.#board.isTiles)
    this.#isUniform = !this.#walk.cost && !this.#walk.diagonal
    const { size } = this.#board
    this.#distances = new Float64Array(size).fill(Infinity)
    this.#fares = new Float64Array(size)
    this.#heap = createHeap(size)
  }

  /** Keeps Vue from wrapping this object in a proxy, which cannot reach private fields. */
  get [Symbol.toStringTag](): string {
    return 'FlowField'
  }

  /** Works out the ways to a goal, or to the nearest of several. It allocates nothing. If a callback throws, no cell has a way. */
  aim(goals: Cell | readonly Cell[]): void {
    const board = this.#board
    const count = Array.isArray(goals) ? goals.length : 1
    for (let index = 0; index < count; index++) goalAt(goals, index, board)
    this.#forget()
    try {
      for (let index = 0; index < count; index++) {
        const goal = goalAt(goals, index, board)
        if (this.#distances[goal] > 0 && isFloor(board, goal)) this.#offer(goal, goal, 0)
      }
      this.#spread()
    } catch (error) {
      this.#forget()
      throw error
    }
  }

  /** The cost from the cell to the nearest goal, which without `cost` is the number of steps. -1 if there is no way. */
  distance(cell: Cell): number {
    const distance = this.#distances[checkCell('cell', cell, this.#board)]
    return distance === Infinity ? -1 : distance
  }

  /**
   * The side to leave the cell by; of equal ones, the first in `SIDES`. Null at a goal, or if no allowed side leads to
   * one. With `diagonal` it throws: use `step`.
   */
  next(cell: Cell, options?: NextOptions): Side | null {
    if (this.#walk.diagonal) throw new TypeError('next cannot name a diagonal; with diagonal, use step(cell)')
    const here = checkCell('cell', cell, this.#board)
    const not = options === undefined ? undefined : checkObject('options', options).not
    const barred = not === undefined || not === null ? 0 : checkSide('not', not)
    const exit = this.#isOnTheWay(here) ? this.#bestExit(here, barred) : 0
    return exit === 0 ? null : SIDES[lowestBitIndex(sideOfExit(exit))]
  }

  /**
   * The cell to go to next, through a tunnel too. Of equal ones it is the first in `SIDES`, or else the first diagonal
   * clockwise from north. Null at a goal, or if there is no way.
   */
  step(cell: Cell): Cell | null {
    const board = this.#board
    const here = checkCell('cell', cell, board)
    if (!this.#isOnTheWay(here)) return null
    const exit = this.#bestExit(here, 0)
    let best = exit === 0 ? -1 : beyondExit(board, here, exit)
    if (this.#walk.diagonal) {
      let least = best < 0 ? Infinity : this.#costVia(best, 1)
      const free = this.#freeSides(here)
      for (const sides of DIAGONALS) {
        if ((free & sides) !== sides) continue
        const next = beyondDiagonal(board, here, sides)
        if (!this.#canEnter(next)) continue
        const total = this.#costVia(next, Math.SQRT2)
        if (total >= least || !allowsStep(this.#walk, here, next, board.width)) continue
        least = total
        best = next
      }
    }
    return best < 0 ? null : cellAt(best, board.width)
  }

  /** Whether the cell has a way to a goal, and is not one. */
  #isOnTheWay(cell: number): boolean {
    return this.#distances[cell] > 0 && this.#distances[cell] < Infinity
  }

  #canEnter(cell: number): boolean {
    return this.#fares[cell] !== UNASKED && this.#fares[cell] < Infinity
  }

  /** The cost to a goal by a step of that length into the cell. */
  #costVia(to: number, length: number): number {
    return this.#distances[to] + length * this.#fares[to]
  }

  /** The bit of the cheapest exit whose side is not `barred`, or 0. */
  #bestExit(cell: number, barred: number): number {
    const board = this.#board
    let best = 0
    let least = Infinity
    for (let exits = exitsOf(board, cell); exits !== 0; exits &= exits - 1) {
      const exit = firstSide(exits)
      const side = sideOfExit(exit)
      const next = beyondExit(board, cell, exit)
      if (side === barred) continue
      const total = this.#costVia(next, 1)
      const isBetter = total < least || (total === least && side < sideOfExit(best))
      if (!isBetter || !allowsStep(this.#walk, cell, next, board.width)) continue
      least = total
      best = exit
    }
    return best
  }

  /** As bits, the sides of a tile whose neighbours can be entered. */
  #freeSides(tile: number): number {
    let free = 0
    for (let exits = exitsOf(this.#board, tile); exits !== 0; exits &= exits - 1) {
      if (this.#canEnter(beyondExit(this.#board, tile, firstSide(exits)))) free |= firstSide(exits)
    }
    return free
  }

  /** Dijkstra's search, backwards from the goals: it tries the steps that lead into each cell. */
  #spread(): void {
    const board = this.#board
    const heap = this.#heap
    const distances = this.#distances
    const fares = this.#fares
    const isUniform = this.#isUniform
    const { diagonal } = this.#walk
    for (let head = 0; head < heap.size; ) {
      const cell = isUniform ? heap.items[head++] : popHeap(heap)
      const distance = distances[cell] + fares[cell]
      for (let exits = exitsOf(board, cell); exits !== 0; exits &= exits - 1) {
        const next = beyondExit(board, cell, firstSide(exits))
        if (distance < distances[next] && isFloor(board, next)) this.#offer(next, cell, distance)
      }
      if (diagonal) this.#offerDiagonals(cell)
    }
  }

  #offerDiagonals(tile: number): void {
    const distance = this.#distances[tile] + Math.SQRT2 * this.#fares[tile]
    const free = this.#freeSides(tile)
    for (const sides of DIAGONALS) {
      if ((free & sides) !== sides) continue
      const next = beyondDiagonal(this.#board, tile, sides)
      if (distance < this.#distances[next] && isFloor(this.#board, next)) this.#offer(next, tile, distance)
    }
  }

  /** Gives `from` that distance, by a step to `to`, if that step is allowed. A goal is its own `to`, and takes no step. */
  #offer(from: number, to: number, distance: number): void {
    const walk = this.#walk
    const fares = this.#fares
    const heap = this.#heap
    const { width } = this.#board
    if (fares[from] === UNASKED) fares[from] = fareOf(walk, from, width)
    if (from !== to && !allowsStep(walk, from, to, width)) return
    this.#distances[from] = distance
    if (fares[from] === Infinity) return
    if (this.#isUniform) heap.items[heap.size++] = from
    else pushHeap(heap, from, distance + fares[from])
  }

  #forget(): void {
    this.#distances.fill(Infinity)
    this.#fares.fill(UNASKED)
    this.#heap.size = 0
  }
}

function goalAt(goals: Cell | readonly Cell[], index: number, board: Board): number {
  return checkCell('goal', Array.isArray(goals) ? goals[index] : goals, board)
}
