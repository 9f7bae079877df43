import { fail } from '@retro/core'
import type { Stream } from '../random/stream.js'
import type { Maze } from './maze.js'
import { opposite, stepsFor } from './sides.js'

/** Told of each opening, as a cell's index and a side's bit. */
export type OnOpen = (cell: number, side: number) => void

/** A maze that is being carved. */
export interface Carving {
  cells: Uint8Array
  width: number
  /** From `stepsFor`. */
  steps: Int32Array
  stream: Stream
  onOpen?: OnOpen
}

export function createCarving({ cells, width }: Maze, stream: Stream, onOpen?: OnOpen): Carving {
  return { cells, width, steps: stepsFor(width), stream, onOpen }
}

/** A way to carve a maze: one of the ten that this package exports. */
export interface Algorithm {
  /** The name it is exported under. */
  readonly name: string
  /** Whether it can carve a maze that has a mask, and so one on any `Grid`. */
  readonly takesMask: boolean
  /** Called by the library. Not for direct use: its arguments may change in any release. */
  carve(carving: Carving): void
}

export function checkAlgorithm(algorithm: Algorithm): Algorithm {
  return typeof algorithm?.carve === 'function'
    ? algorithm
    : fail('algorithm', 'an imported algorithm', algorithm)
}

/** Opens a side that has a cell behind it, unchecked, and returns that cell. */
export function open({ cells, steps, onOpen }: Carving, cell: number, side: number): number {
  const next = cell + steps[side]
  cells[cell] |= side
  cells[next] |= opposite(side)
  onOpen?.(cell, side)
  return next
}
