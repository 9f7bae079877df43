import { checkObject } from '@retro/core'
import { checkCell, checkSide } from '../check.js'
import type { Maze } from '../square/maze.js'
import { firstSide, lowestBitIndex, SIDES } from '../square/sides.js'
import type { Cell, Side, TilesLike } from '../types.js'
import { type Board, beyondExit, exitsOf, isFloor, readBoard, sideOfExit } from './board.js'
import { fareOf, readWalk, type WalkOptions } from './fare.js'
import { createHeap, type Heap, popHeap, pushHeap } from './heap.js'

/** Narrows the choice of `FlowField.next`. */
export interface NextOptions {
  /** A side to leave out, such as the one that a chaser came from. Default: none. */
  not?: Side | null
}

const NO_WAY = -1

/** The way to the nearest goal from every cell at once, for many chasers. Steps are four-way. */
export class FlowField {
  readonly #board: Board
  readonly #walk: WalkOptions
  /** For each cell, the cost from it to a goal. */
  readonly #distances: Float64Array
  /** For each cell reached, its distance plus the cost of entering it. */
  readonly #through: Float64Array
  /** Without costs, cells come in order, and its items serve as a plain queue. */
  readonly #heap: Heap

  /** Keeps the map, not a copy, so each `aim` sees its walls as they are then. */
  constructor(map: Maze | TilesLike, options: WalkOptions = {}) {
    this.#board = readBoard(map)
    this.#walk = readWalk(options)
    const { size } = this.#board
    this.#distances = new Float64Array(size).fill(NO_WAY)
    this.#through = new Float64Array(size)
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
    this.#distances.fill(NO_WAY)
    this.#heap.size = 0
    try {
      for (let index = 0; index < count; index++) this.#reach(goalAt(goals, index, board), -1)
      this.#spread()
    } catch (error) {
      this.#distances.fill(NO_WAY)
      throw error
    }
  }

  /** The cost from the cell to the nearest goal, which without `cost` is the number of steps. -1 if there is no way. */
  distance(cell: Cell): number {
    return this.#distances[checkCell('cell', cell, this.#board)]
  }

  /** The side to leave the cell by; of equal ones, the first in `SIDES`. Null at a goal, or if no allowed side leads to one. */
  next(cell: Cell, options?: NextOptions): Side | null {
    const board = this.#board
    const here = checkCell('cell', cell, board)
    const not = options === undefined ? undefined : checkObject('options', options).not
    const barred = not === undefined || not === null ? 0 : checkSide('not', not)
    if (this.#distances[here] <= 0) return null
    let best = 0
    let least = Infinity
    for (let exits = exitsOf(board, here); exits !== 0; exits &= exits - 1) {
      const exit = firstSide(exits)
      const side = sideOfExit(exit)
      const next = beyondExit(board, here, exit)
      if (side === barred || this.#distances[next] === NO_WAY) continue
      const total = this.#through[next]
      if (total > least || (total === least && side > best)) continue
      least = total
      best = side
    }
    return best === 0 ? null : SIDES[lowestBitIndex(best)]
  }

  #spread(): void {
    const board = this.#board
    const heap = this.#heap
    const { cost } = this.#walk
    for (let head = 0; head < heap.size; ) {
      const cell = cost ? popHeap(heap) : heap.items[head++]
      for (let exits = exitsOf(board, cell); exits !== 0; exits &= exits - 1) {
        this.#reach(beyondExit(board, cell, firstSide(exits)), cell)
      }
    }
  }

  /** Cells are taken in order of `#through`, so the first to reach a cell gives it its distance. A goal comes from -1. */
  #reach(cell: number, from: number): void {
    if (this.#distances[cell] !== NO_WAY || !isFloor(this.#board, cell)) return
    const walk = this.#walk
    const distance = from < 0 ? 0 : this.#through[from]
    const through = distance + (walk.cost || walk.canEnter ? fareOf(walk, cell, this.#board.width) : 1)
    this.#distances[cell] = distance
    this.#through[cell] = through
    if (through === Infinity) return
    if (walk.cost) pushHeap(this.#heap, cell, through)
    else this.#heap.items[this.#heap.size++] = cell
  }
}

function goalAt(goals: Cell | readonly Cell[], index: number, board: Board): number {
  return checkCell('goal', Array.isArray(goals) ? goals[index] : goals, board)
}
