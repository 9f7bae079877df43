import type { Cell, Random } from '@retro/seeded-maze'
import type { Floor } from './floor.js'
import { around, cellsOf, indexOf, isGround } from './grid.js'

/** A floor while it is being built. */
export interface Site {
  floor: Floor
  /** From 1. */
  number: number
  random: Random
  /** Tiles that must stay as they are, by index. */
  reserved: Set<number>
}

export function reserve({ floor, reserved }: Site, cell: Cell, reach = 0): void {
  for (const near of cellsOf(around(cell, reach))) reserved.add(indexOf(floor, near))
}

export function isFree({ floor, reserved }: Site, cell: Cell): boolean {
  return isGround(floor, cell.x, cell.y) && !reserved.has(indexOf(floor, cell))
}

/** Every tile but the border. */
export function innerCells({ width, height }: Floor): Cell[] {
  return cellsOf({ x: 1, y: 1, width: width - 2, height: height - 2 })
}
