import { checkArray, checkInteger, checkLength, checkObject, checkVersion, fail } from '@retro/core'
import { checkAxes, checkCoordinate, checkSide, checkSize } from '../check.js'
import type { Axes, Cell, Rect, Side } from '../types.js'
import { cellAt, cellBeyond, forEachWall } from './cells.js'
import { GAP, opposite } from './sides.js'

/** What a maze can have besides its walls. */
export interface MazeFeatures {
  /** Which opposite edges meet, so that an opening in one is a tunnel to the other. Default: none. */
  wrap?: Axes
  /** Open rooms, in cells. As tiles they have no pillars. Default: none. */
  halls?: readonly Rect[]
}

/** A maze as plain data, from `maze.toJSON()`. */
export interface MazeJSON extends MazeFeatures {
  /** The version of this format: 2 if there is `wrap` or `halls`. */
  version: 1 | 2
  /** In cells. */
  width: number
  /** In cells. */
  height: number
  /** A character for each of `maze.cells`: a hexadecimal digit, or `g` for a gap in the mask. */
  rows: string[]
}

const DIGITS = '0123456789abcdefg'

/**
 * The class that is exported as `Maze`. A bundler cannot drop a static method, so `fromJSON` is attached below, and
 * only programs that import `Maze` carry it.
 */
export class SquareMaze {
  /** In cells. */
  readonly width: number
  /** In cells. */
  readonly height: number
  /**
   * A byte for each cell, row by row: the sum of its open sides (north 1, east 2, south 4, west 8), or 16 if
   * the mask leaves it out. Read it freely; change it with `openWall` and `closeWall`.
   */
  readonly cells: Uint8Array
  /** Which opposite edges meet, if any. */
  readonly wrap: Axes | undefined
  /** Its open rooms. */
  readonly halls: readonly Rect[]

  constructor(width: number, height: number, features: MazeFeatures = {}) {
    const { wrap, halls = [] } = checkObject('features', features)
    checkSize(width, height)
    this.width = width
    this.height = height
    this.wrap = checkAxes('wrap', wrap)
    this.halls = checkArray('halls', halls).map((hall, index) => ({
      x: checkInteger(`halls[${index}].x`, hall?.x, 0, width - 1),
      y: checkInteger(`halls[${index}].y`, hall.y, 0, height - 1),
      width: checkInteger(`halls[${index}].width`, hall.width, 1, width - hall.x),
      height: checkInteger(`halls[${index}].height`, hall.height, 1, height - hall.y),
    }))
    this.cells = new Uint8Array(width * height)
  }

  /** Whether there is such a cell: false outside the grid or the mask. */
  has(x: number, y: number): boolean {
    checkCoordinate('x', x)
    checkCoordinate('y', y)
    return x >= 0 && x < this.width && this.cells[y * this.width + x] < GAP
  }

  /** Whether that side of the cell has no wall. False if there is no such cell. */
  isOpen(x: number, y: number, side: Side): boolean {
    const bit = checkSide('side', side)
    return this.has(x, y) && (this.cells[y * this.width + x] & bit) > 0
  }

  /** The cell beyond an open side, through a tunnel too. Null at a wall, and at a door that leads out. */
  step(cell: Cell, side: Side): Cell | null {
    const next = this.isOpen(cell?.x, cell?.y, side)
      ? cellBeyond(this, cell.x, cell.y, checkSide('side', side))
      : -1
    return next < 0 ? null : cellAt(next, this.width)
  }

  /** Plain data for `Maze.fromJSON`. `JSON.stringify(maze)` calls this. */
  toJSON(): MazeJSON {
    const { width, height, cells, wrap, halls } = this
    const rows = Array.from({ length: height }, (_, y) =>
      Array.from(cells.subarray(y * width, (y + 1) * width), (cell) => DIGITS[cell]).join(''),
    )
    const json: MazeJSON = { version: 1, width, height, rows }
    return wrap || halls.length > 0 ? { ...json, version: 2, ...(wrap && { wrap }), halls } : json
  }
}

function fromJSON(json: MazeJSON): Maze {
  checkVersion('json', json, 2)
  const { version, width, height, rows } = json
  const maze = new SquareMaze(width, height, version === 2 ? json : {})
  const { cells } = maze
  checkLength('json.rows', rows, height)
  for (let y = 0; y < height; y++) {
    const row = rows[y]
    if (typeof row !== 'string' || row.length !== width || /[^0-9a-g]/.test(row)) {
      fail(`json.rows[${y}]`, `${width} of the characters 0-9 and a-g`, row, typeof row === 'string')
    }
    for (let x = 0; x < width; x++) cells[y * width + x] = DIGITS.indexOf(row[x])
  }
  forEachWall(maze, (cell, side, next) => {
    if (Boolean(cells[cell] & side) === Boolean(cells[next] & opposite(side))) return
    const { x, y } = cellAt(next, width)
    fail(`json.rows[${y}][${x}]`, 'open where its neighbours are', rows[y][x], true)
  })
  return maze
}

// An interface and not an alias, so that editors and compiler errors call it `Maze`.
/** A grid of square cells with walls between them. x runs east and y south. */
export interface Maze extends SquareMaze {}

/** A grid of square cells with walls between them. x runs east and y south. */
export const Maze: {
  /** Makes a maze of at most 2^26 cells with every wall standing. */
  new (width: number, height: number, features?: MazeFeatures): Maze
  /** What every maze inherits from. */
  readonly prototype: Maze
  /** Rebuilds a maze from the result of `toJSON`. Throws if that is damaged. */
  fromJSON(json: MazeJSON): Maze
} = /* @__PURE__ */ Object.assign(SquareMaze, { fromJSON })
