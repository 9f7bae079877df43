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

/** Any string or finite number. `42` and `'42'` are the same seed, as are two Unicode spellings of a word. */
export type Seed = string | number
