import type { Sample } from '../sample.js'

export interface Extent {
  width: number
  height: number
}

/** How puzzles of one size share a page. */
export interface Layout {
  columns: number
  rows: number
  /** Whether they lie on their side. */
  isTurned: boolean
  cellMm: number
}

/** A pencil needs this much. */
export const LEAST_CELL_MM = 3

/** In millimetres, as in puzzles.css: what both A4 and Letter have left for puzzles and their captions. */
const AREA: Extent = { width: 186, height: 226 }
const GAP = 6
const CAPTION = 6

/** The room for each picture, in millimetres. */
export function slotOf(count: number): Extent & Pick<Layout, 'columns' | 'rows'> {
  const [columns, rows] = [count > 2 ? 2 : 1, count > 1 ? 2 : 1]
  return {
    columns,
    rows,
    width: (AREA.width + GAP) / columns - GAP,
    height: (AREA.height + GAP) / rows - GAP - CAPTION,
  }
}

/** The size of a sample's picture, in cells. */
export function extentOf(sample: Sample): Extent {
  const [, width, height] = /viewBox="0 0 (\S+) (\S+)"/.exec(sample.svg({ markers: true, cellSize: 1 })) ?? []
  return { width: Number(width), height: Number(height) }
}

/** For one to four pictures on a page. */
export function layOut({ width, height }: Extent, count: number): Layout {
  const slot = slotOf(count)
  const upright = Math.min(slot.width / width, slot.height / height)
  const turned = Math.min(slot.width / height, slot.height / width)
  return {
    columns: slot.columns,
    rows: slot.rows,
    isTurned: turned > upright,
    cellMm: Math.max(upright, turned),
  }
}

export const isRoomy = (extent: Extent, count: number): boolean =>
  layOut(extent, count).cellMm > LEAST_CELL_MM
