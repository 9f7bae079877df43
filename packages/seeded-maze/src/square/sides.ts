import type { Side } from '../types.js'

// The bits of a cell's byte. A side's bit is set while that side is open.
export const NORTH = 1
export const EAST = 2
export const SOUTH = 4
export const WEST = 8
export const ALL_SIDES = 15
/** The whole byte of a cell that the mask leaves out. */
export const GAP = 16

/** The four sides, clockwise from north, which is also the order of their bits in `maze.cells`. */
export const SIDES: readonly Side[] = /* @__PURE__ */ Object.freeze(['north', 'east', 'south', 'west'])

/** The side that faces each side: leave a room by `side`, and you enter the next by `OPPOSITE[side]`. */
export const OPPOSITE: Readonly<Record<Side, Side>> = /* @__PURE__ */ Object.freeze({
  north: 'south',
  east: 'west',
  south: 'north',
  west: 'east',
})

/** The lowest bit of a set of side bits. */
export function firstSide(sides: number): number {
  return sides & -sides
}

/** The place of the lowest set bit: for a side's bit, its place in `SIDES`. */
export function lowestBitIndex(bits: number): number {
  return 31 - Math.clz32(bits & (0 - bits))
}

/** `OPPOSITE`, for a side's bit: half a turn moves it two places round the four bits. */
export function opposite(side: number): number {
  return ((side << 2) | (side >> 2)) & ALL_SIDES
}

/** For each side's bit, what to add to a cell's index to reach the neighbour on that side. */
export function stepsFor(width: number): Int32Array {
  return Int32Array.of(0, -width, 1, 0, width, 0, 0, 0, -1)
}
