import { ALL_SIDES, EAST, GAP, NORTH, SOUTH, WEST } from './sides.js'

/** For each cell, the sides that have another cell behind them. An algorithm may whittle them down with `visit`. */
export function neighbourSides(cells: Uint8Array, width: number): Uint8Array {
  return keepInnerSides(new Uint8Array(cells.length).fill(ALL_SIDES), cells, width)
}

/** Removes from `sides` all that lead off the grid or into a gap, and returns it. */
export function keepInnerSides(sides: Uint8Array, cells: Uint8Array, width: number): Uint8Array {
  for (let x = 0; x < width; x++) {
    sides[x] &= ~NORTH
    sides[sides.length - 1 - x] &= ~SOUTH
  }
  for (let first = 0; first < sides.length; first += width) {
    sides[first] &= ~WEST
    sides[first + width - 1] &= ~EAST
  }
  for (let gap = cells.indexOf(GAP); gap >= 0; gap = cells.indexOf(GAP, gap + 1)) visit(sides, width, gap)
  return sides
}

/** Removes every side that leads to the cell. At the end of a row that hits a side already removed. */
export function visit(sides: Uint8Array, width: number, cell: number): void {
  if (cell >= width) sides[cell - width] &= ~SOUTH
  if (cell > 0) sides[cell - 1] &= ~EAST
  if (cell + 1 < sides.length) sides[cell + 1] &= ~WEST
  if (cell + width < sides.length) sides[cell + width] &= ~NORTH
}
