import type { Stream } from './stream.js'

/** Told of each opening, as a cell's index and a side's bit. */
export type OnOpen = (cell: number, side: number) => void

/** A way to carve a maze: one of the ten that this package exports. */
export interface Algorithm {
  /** The name it is exported under. */
  readonly name: string
  /** Whether it can carve a maze that has a mask. */
  readonly takesMask: boolean
  // Hot loops get typed arrays and numbers, never an instance of a class: V8 throws their compiled code away
  // whenever it collects the last such instance, which is between one maze and the next.
  /** Called by the library. Not for direct use: its arguments may change in any release. */
  carve(cells: Uint8Array, width: number, stream: Stream, onOpen?: OnOpen): void
}
