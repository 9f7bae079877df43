/** A side of a cell. North is towards smaller y, and east towards greater x. */
export type Side = 'north' | 'east' | 'south' | 'west'

/** The place of a cell, counted from the north-west corner. */
export interface Cell {
  /** The column, from 0. */
  x: number
  /** The row, from 0. */
  y: number
}

/** A place in a picture, in pixels from its top left. */
export interface Point {
  /** Rightwards. */
  x: number
  /** Downwards. */
  y: number
}

/** A gap in the wall on one side of a cell. */
export interface Opening extends Cell {
  /** The side of the cell that is open. */
  side: Side
}

/** `42`, `42n` and `'42'` are the same seed, as are two Unicode spellings of a word. A number must be finite. */
export type Seed = string | number | bigint

/** A rectangle of cells, tiles or pixels. */
export interface Rect {
  /** The left edge. */
  x: number
  /** The top edge. */
  y: number
  /** Rightwards from `x`. */
  width: number
  /** Downwards from `y`. */
  height: number
}

/** `'x'` pairs west with east, `'y'` north with south, and `'xy'` both. */
export type Axes = 'x' | 'y' | 'xy'

/** A map of square tiles, each wall or floor. */
export interface Tiles {
  /** In tiles. */
  width: number
  /** In tiles. */
  height: number
  /** Row by row: 1 for wall, 0 for floor. */
  data: Uint8Array
}

/** `Tiles`, or your own in any kind of array. */
export interface TilesLike extends Omit<Tiles, 'data'> {
  /** Row by row: 0 for floor, and any other number for wall. */
  data: ArrayLike<number>
}
