import { checkArray, checkInteger, checkLength, checkObject, checkVersion, fail } from '@retro/core'
import { checkAxes, checkCoordinate, checkSide, checkSize } from '../check.js'
import type { Axes, Cell, Rect, Side } from '../types.js'
import { cellAt, cellBeyond, forEachWall } from './cells.js'
import { GAP, opposite } from './sides.js'

/** What a maze can have besides its walls. */
export interface MazeFeatures {
  /**
   * Which opposite edges meet, so that an opening in one is a tunnel to the other. `generateMaze` digs one for about
   * every eight cells, and at least one. Default: none.
   */
  wrap?: Axes
  /** Open rooms, in cells. As tiles they have no pillars. They must lie inside the mask. Default: none. */
  halls?: readonly Rect[]
}

/** A maze as plain data, from `maze.toJSON()`. */
export interface MazeJSON extends MazeFeatures {
  /** The version of this format. `toJSON` writes 2; version 1 has no `wrap` or `halls`. */
  version: 1 | 2
  /** In cells. */
  width: number
  /** In cells. */
  height: number
  /** A character for each of `maze.cells`: a hexadecimal digit, or `g` for a gap in the mask. */
  rows: string[]
}

/** The character for each value of a cell's byte. */
const DIGITS = '0123456789abcdefg'

/** A grid of square cells with walls between them. x runs east and y south. */
export class Maze {
  /** In cells. */
  readonly width: number
  /** In cells. */
  readonly height: number
  /**
   * A byte for each cell, row by row: the sum of its open sides (north 1, east 2, south 4, west 8), or 16 if
   * the mask leaves it out. Read it freely; change it with the functions `openWall` and `closeWall`.
   */
  readonly cells: Uint8Array
  /** Which opposite edges meet, if any. */
  readonly wrap: Axes | undefined
  /** Its open rooms. */
  readonly halls: readonly Rect[]

  /** Makes a maze of at most 2^26 cells with every wall standing. */
  constructor(width: number, height: number, features: MazeFeatures = {}) {
    const { wrap, halls = [] } = checkObject('features', features)
    checkSize(width, height)
    this.width = width
    this.height = height
    this.wrap = checkAxes('wrap', wrap)
    this.halls = checkArray('halls', halls).map((hall, index) =>
      readHall(`halls[${index}]`, hall, width, height),
    )
    this.cells = new Uint8Array(width * height)
  }

  /** Whether there is such a cell: false outside the grid or the mask. */
  has(x: number, y: number): boolean {
    checkCoordinate('x', x)
    checkCoordinate('y', y)
    const isOnGrid = x >= 0 && x < this.width && y >= 0 && y < this.height
    return isOnGrid && this.cells[y * this.width + x] !== GAP
  }

  /** Whether that side of the cell has no wall. False if there is no such cell. */
  isOpen(x: number, y: number, side: Side): boolean {
    const bit = checkSide('side', side)
    return this.has(x, y) && (this.cells[y * this.width + x] & bit) !== 0
  }

  /** The cell beyond an open side, through a tunnel too. Null at a wall, and at a door that leads out. */
  step(cell: Cell, side: Side): Cell | null {
    const { x, y } = checkObject('cell', cell)
    if (!this.isOpen(x, y, side)) return null
    const next = cellBeyond(this, x, y, checkSide('side', side))
    return next < 0 ? null : cellAt(next, this.width)
  }

  /** Plain data for `Maze.fromJSON`. `JSON.stringify(maze)` calls this. */
  toJSON(): MazeJSON {
    const { width, height, cells, wrap, halls } = this
    const rows = Array.from({ length: height }, (_, y) =>
      Array.from(cells.subarray(y * width, (y + 1) * width), (cell) => DIGITS[cell]).join(''),
    )
    const json: MazeJSON = { version: 2, width, height, rows, halls: halls.map((hall) => ({ ...hall })) }
    if (wrap) json.wrap = wrap
    return json
  }

  /** Rebuilds a maze from the result of `toJSON`. Throws if that is damaged. */
  static fromJSON(json: MazeJSON): Maze {
    checkVersion('json', json, 2)
    const { version, width, height, wrap, halls, rows } = json
    const maze = new Maze(width, height, version === 1 ? {} : { wrap, halls })
    readRows(maze, rows)
    checkWallsAgree(maze)
    return maze
  }
}

/** A checked copy of a hall, which must lie within a maze of that size. */
function readHall(name: string, hall: Rect, width: number, height: number): Rect {
  const x = checkInteger(`${name}.x`, hall?.x, 0, width - 1)
  const y = checkInteger(`${name}.y`, hall.y, 0, height - 1)
  return {
    x,
    y,
    width: checkInteger(`${name}.width`, hall.width, 1, width - x),
    height: checkInteger(`${name}.height`, hall.height, 1, height - y),
  }
}

function readRows({ width, height, cells }: Maze, rows: string[]): void {
  checkLength('json.rows', rows, height)
  for (let y = 0; y < height; y++) {
    const row = rows[y]
    if (typeof row !== 'string' || row.length !== width || /[^0-9a-g]/.test(row)) {
      fail(`json.rows[${y}]`, `${width} of the characters 0-9 and a-g`, row, typeof row === 'string')
    }
    for (let x = 0; x < width; x++) cells[y * width + x] = DIGITS.indexOf(row[x])
  }
}

/** Each wall is recorded in the cells on both of its sides, and the two must say the same. */
function checkWallsAgree(maze: Maze): void {
  const { width, cells } = maze
  forEachWall(maze, (cell, side, next) => {
    if (Boolean(cells[cell] & side) === Boolean(cells[next] & opposite(side))) return
    const { x, y } = cellAt(next, width)
    fail(`json.rows[${y}][${x}]`, 'open where its neighbours are', DIGITS[cells[next]], true)
  })
}
