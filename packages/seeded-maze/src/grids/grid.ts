import { checkFunction, checkInteger, checkObject } from '@retro/core'
import type { Point } from '../types.js'

/** A corner of an outline, or a bend in a line. */
export interface Corner extends Point {
  /**
   * Makes the line to the next corner an arc of this radius, of at most half a turn: clockwise, or anticlockwise if
   * it is negative. Default: a straight line.
   */
  radius?: number
}

/**
 * Cells of any shape, numbered from 0, for `generateGridMaze`. Lengths are in units of about one cell, with y
 * downwards. Side n of a cell runs from corner n of its outline to the next.
 */
export interface Grid {
  /** The number of cells, from 1 to 2^22. */
  readonly size: number
  /**
   * For each side of the cell, at most 30, the cell beyond it, or -1 on the border. Two cells share at most one side,
   * and each lists the other.
   */
  neighbours(cell: number): readonly number[]
  /** The cell's corners in order round it, one for each side. */
  outline(cell: number): readonly Corner[]
  /** The middle of the cell. Default: the mean of its corners. */
  centre?(cell: number): Point
  /**
   * Where a drawn path turns between two points of the cell, each its centre or the middle of a side. Default: at the
   * centre, which suits any convex cell.
   */
  bends?(cell: number, from: Point, to: Point): readonly Corner[]
  /** Set by the package's own grids, so that `GridMaze.fromJSON` can make them again. */
  readonly recipe?: GridRecipe
}

/** What one of the package's own grids was made from. */
export type GridRecipe =
  | (RingGridOptions & {
      /** Made by `ringGrid`. */
      kind: 'ring'
    })
  | (GridSize & {
      /** Made by `hexGrid` or `triangleGrid`. */
      kind: 'hex' | 'triangle'
    })

/** The size of a grid in rows, of at most 2^22 cells. */
export interface GridSize {
  /** The cells in a row, from 1. */
  width: number
  /** The rows, from 1. */
  height: number
}

/** The size of a round grid. */
export interface RingGridOptions {
  /** From 1 to 1,000. The round cell in the middle counts as the first. */
  rings: number
}

export const MAX_GRID_CELLS = 1 << 22
/** Each side is a bit of a 32-bit number. */
export const MAX_SIDES = 30

export function checkGrid(grid: Grid): Grid {
  checkObject('grid', grid)
  checkInteger('grid.size', grid.size, 1, MAX_GRID_CELLS)
  checkFunction('grid.neighbours', grid.neighbours)
  checkFunction('grid.outline', grid.outline)
  return grid
}

/** The number of the cell in that column and row, or -1. */
export function cellInRows({ width, height }: GridSize, x: number, y: number): number {
  return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1
}
