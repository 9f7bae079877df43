import { checkArray, checkSnapshot, fail } from '@retro/core'
import { checkCoordinate, checkSide, checkSize } from '../check.js'
import { textRows } from '../output/text-rows.js'
import type { Side } from '../types.js'
import { EAST, GAP, NORTH, SOUTH, WEST } from './sides.js'

/** A maze as plain data, from `maze.toJSON()`. */
export interface MazeJSON {
  /** The version of this format. */
  version: 1
  /** In cells. */
  width: number
  /** In cells. */
  height: number
  /** A character for each of `maze.cells`: a hexadecimal digit, or `g` for a gap in the mask. */
  rows: string[]
}

const DIGITS = '0123456789abcdefg'

/** Whether a wall between two cells is open from one side only. A door may lead into a gap. */
function disagree(cell: number, side: number, neighbour: number, facingSide: number): boolean {
  return cell !== GAP && neighbour !== GAP && Boolean(cell & side) !== Boolean(neighbour & facingSide)
}

/** A grid of cells with walls between them. x runs east and y south. */
export class Maze {
  /** In cells. */
  readonly width: number
  /** In cells. */
  readonly height: number
  /**
   * A byte for each cell, row by row: the sum of its open sides (north 1, east 2, south 4, west 8), or 16 if
   * the mask leaves it out. Read it freely; change it with `openWall`.
   */
  readonly cells: Uint8Array

  /** Makes a maze of at most 2^26 cells with every wall standing. */
  constructor(width: number, height: number) {
    checkSize(width, height)
    this.width = width
    this.height = height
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

  /** Plain data for `Maze.fromJSON`. `JSON.stringify(maze)` calls this. */
  toJSON(): MazeJSON {
    const { width, height, cells } = this
    return { version: 1, width, height, rows: textRows(cells, width, DIGITS) }
  }

  /** Rebuilds a maze from the result of `toJSON`. Throws if that is damaged. */
  static fromJSON(json: MazeJSON): Maze {
    checkSnapshot(json, 'json')
    const { width, height, rows } = json
    const maze = new Maze(width, height)
    const { cells } = maze
    checkArray('json.rows', rows, height)
    for (let y = 0, index = 0; y < height; y++) {
      const row = rows[y]
      const name = `json.rows[${y}]`
      if (typeof row !== 'string' || row.length !== width || /[^0-9a-g]/.test(row)) {
        fail(name, `${width} of the characters 0-9 and a-g`, row, typeof row === 'string')
      }
      for (let x = 0; x < width; x++, index++) {
        const cell = DIGITS.indexOf(row[x])
        cells[index] = cell
        if (
          (x > 0 && disagree(cell, WEST, cells[index - 1], EAST)) ||
          (y > 0 && disagree(cell, NORTH, cells[index - width], SOUTH))
        ) {
          fail(`${name}[${x}]`, 'open where its neighbours are', row[x], true)
        }
      }
    }
    return maze
  }
}
