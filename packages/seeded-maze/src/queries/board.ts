import { checkSquareMap, isMaze, type SquareMap } from '../check-map.js'
import { ALL_SIDES, EAST, GAP, NORTH, SOUTH, stepsFor, WEST } from '../square/sides.js'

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
  /** For each bit that `exitsOf` gives, what to add to a cell's index to go that way. */
  steps: Int32Array
}

/** `exitsOf` moves a side's bit up by this many places if that way is a tunnel. */
const TUNNEL = 4

// A board of the last size, with no data. Making its `steps` costs more than a short search, and V8 throws the
// searches' compiled code away whenever it collects the last object of this shape.
let last: Board | undefined

function createBoard(
  width: number,
  height: number,
  data: ArrayLike<number>,
  isTiles: boolean,
  wrapped: number,
  steps: Int32Array,
): Board {
  return { width, height, size: width * height, data, isTiles, wrapped, steps }
}

function stepsOn(width: number, height: number): Int32Array {
  if (last?.width === width && last.height === height) return last.steps
  const steps = new Int32Array((WEST << TUNNEL) + 1)
  steps.set(stepsFor(width))
  for (const side of [NORTH, SOUTH]) steps[side << TUNNEL] = steps[side] * (1 - height)
  for (const side of [EAST, WEST]) steps[side << TUNNEL] = steps[side] * (1 - width)
  last = createBoard(width, height, new Uint8Array(0), false, 0, steps)
  return steps
}

export function readBoard(map: SquareMap): Board {
  checkSquareMap(map)
  const { width, height } = map
  const steps = stepsOn(width, height)
  if (!isMaze(map)) return createBoard(width, height, map.data, true, 0, steps)
  const wrapped = (map.wrap?.includes('x') ? EAST | WEST : 0) | (map.wrap?.includes('y') ? NORTH | SOUTH : 0)
  return createBoard(width, height, map.cells, false, wrapped, steps)
}

/** False for a wall tile, and for a gap in a mask. */
export function isFloor({ data, isTiles }: Board, cell: number): boolean {
  return isTiles ? data[cell] === 0 : data[cell] !== GAP
}

/** The sides of a cell that lie on the edge of the board. */
export function edgesOf({ width, size }: Board, cell: number): number {
  const x = cell % width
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

/** The side of one of the bits that `exitsOf` gives. */
export function sideOfExit(exit: number): number {
  return (exit | (exit >> TUNNEL)) & ALL_SIDES
}
