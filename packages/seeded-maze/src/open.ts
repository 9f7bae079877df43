import type { OnOpen } from './algorithm.js'
import { opposite } from './sides.js'

/** Opens a side that has a cell behind it, unchecked, and returns that cell. `steps` is from `stepsFor`. */
export function open(
  cells: Uint8Array,
  steps: Int32Array,
  cell: number,
  side: number,
  onOpen?: OnOpen,
): number {
  const next = cell + steps[side]
  cells[cell] |= side
  cells[next] |= opposite(side)
  onOpen?.(cell, side)
  return next
}
