import { checkSquareMap, isMaze, type SquareMap } from '../check-map.js'
import { ALL_SIDES, EAST, GAP, NORTH, SOUTH, WEST } from '../square/sides.js'

/** A Maze or Tiles, in the one form that searches read. Making it copies nothing. */
export interface Board {
  width: number
  height: number
  size: number
  /** A maze's cells, or the tiles. */
  data: ArrayLike<number>
  isTiles: boolean
  /** The sides whose edges wrap. */
  wrapped: number
  /** What to add to a cell's index to go north, east, south or west, and then the same through a tunnel. */
  steps: number[]
}

/** `exitsOf` moves a side's bit up by this many places if that way is a tunnel. */
const TUNNEL = 4

/** V8 drops the searches' compiled code when it collects the last board, and the next search takes six times as long. */
// biome-ignore lint/correctness/noUnusedVariables: it only has to stay alive
let keptBlank: Board | undefined

function createBoard(
  width: number,
  height: number,
  data: ArrayLike<number>,
  isTiles: boolean,
  wrapped = 0,
): Board {
  const size = width * height
  const steps = [-width, 1, width, -1, size - width, 1 - width, width - size, width - 1]
  return { width, height, size, data, isTiles, wrapped, steps }
}

export function readBoard(map: SquareMap): Board {
  checkSquareMap(map)
  keptBlank ??= createBoard(1, 1, new Uint8Array(1), true)
  if (!isMaze(map)) return createBoard(map.width, map.height, map.data, true)
  const wrapped = (map.wrap?.includes('x') ? EAST | WEST : 0) | (map.wrap?.includes('y') ? NORTH | SOUTH : 0)
  return createBoard(map.width, map.height, map.cells, false, wrapped)
}

/** False for a wall tile, and for a gap in a mask. */
export function isFloor({ data, isTiles }: Board, cell: number): boolean {
  return isTiles ? data[cell] === 0 : data[cell] !== GAP
}

/** The sides of a cell that lie on the edge of the board. */
export function edgesOf({ width, size }: Board, cell: number): number {
  const x = cell % width
  // Most cells are away from the edges. Saying so first makes a search a tenth faster.
  if (x > 0 && x < width - 1 && cell >= width && cell + width < size) return 0
  return (
    (cell < width ? NORTH : 0) |
    (x === width - 1 ? EAST : 0) |
    (cell + width >= size ? SOUTH : 0) |
    (x === 0 ? WEST : 0)
  )
}

/** A bit for each way out of a cell that stays on the board. What it leads to may still not be floor. */
export function exitsOf(board: Board, cell: number): number {
  const sides = board.isTiles ? ALL_SIDES : board.data[cell]
  const edges = edgesOf(board, cell)
  return (sides & ~edges) | ((sides & edges & board.wrapped) << TUNNEL)
}

/** The cell that one of the bits of `exitsOf` leads to. */
export function beyondExit({ steps }: Board, cell: number, exit: number): number {
  return cell + steps[31 - Math.clz32(exit)]
}

/** The tile that lies diagonally from this one, between two sides given as bits. */
export function beyondDiagonal({ width }: Board, cell: number, sides: number): number {
  return cell + (sides & NORTH ? -width : width) + (sides & EAST ? 1 : -1)
}

/** The side of one of the bits that `exitsOf` gives. */
export function sideOfExit(exit: number): number {
  return (exit | (exit >> TUNNEL)) & ALL_SIDES
}
