import type { Picture } from '../art/picture.js'
import type { Term } from './sheet.js'

/** A floor from above, as much of it as has been seen. It is measured in tiles. */
export interface Chart {
  width: number
  height: number
  colour: number
  isGround(index: number): boolean
  /** From back to front. */
  marks: { column: number; row: number; picture: Picture }[]
}

/** What a run shows in the panels beside the picture. */
export interface Beside {
  place: string
  chart: Chart
  held: Term[]
}
