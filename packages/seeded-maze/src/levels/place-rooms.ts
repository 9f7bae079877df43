import { randomBelow, randomBetween, type Stream, tossCoin } from '../random/stream.js'
import type { Rect } from '../types.js'

// The map is cut into bands, and each band into plots of its own widths, like bricks. A room stays inside its plot.
// Between plots lie three tiles: a wall, a lane that corridors may turn into, and a wall. Each corridor has its own
// stretch of lane, so none crosses another or runs beside it, and a locked door cannot be walked round.

/** A run of tiles along one axis, both ends included. */
export interface Span {
  from: number
  to: number
}

/** Where corridors can leave one side of a room. */
export interface Face extends Span {
  /** The row or column just outside the floor. */
  line: number
}

/** A room, or a meeting of corridors. */
export interface Site {
  plot: Span
  /** All floor. One tile for a junction. */
  floor: Rect
  /** In the order of `SIDES`. */
  faces: Face[]
  isRoom: boolean
  /** The corridors that could lead from it. */
  passages: Passage[]
  /** How many locked doors lie between it and the start. */
  zone: number
  /** From the last `explore`: how far away it is, and the corridor that leads back. */
  distance: number
  back: Passage | undefined
}

/** A possible corridor, from a site to one that is east or south of it. */
export interface Passage {
  from: Site
  to: Site
  runsEast: boolean
  /** The column or row in which it shifts sideways. */
  lane: number
  /** Where along the two faces it can begin and end. */
  leaves: Span
  enters: Span
  isDug: boolean
}

/** The least and greatest width and height of a room, in tiles. */
export interface RoomSize {
  /** From 3. A map that is too small for it has one smaller room. Default: 4, or `max` if that is less. */
  min?: number
  /** Default: 12, or `min` if that is more. */
  max?: number
}

const BETWEEN_PLOTS = 3
/** One site in this many is a junction, on a map of at least this many. */
const JUNCTION_ODDS = 12

export function overlap(a: Span, b: Span): Span {
  return { from: Math.max(a.from, b.from), to: Math.min(a.to, b.to) }
}

/** Cuts the inside of a side of the map into plots of about `usual` tiles, and at least `least`. */
function cut(stream: Stream, length: number, least: number, usual: number): Span[] {
  const room = length - 2 + BETWEEN_PLOTS
  const count = Math.max(
    1,
    Math.min(Math.round(room / (usual + BETWEEN_PLOTS)), Math.floor(room / (least + BETWEEN_PLOTS))),
  )
  const play = Math.max(0, Math.floor((Math.floor(room / count) - BETWEEN_PLOTS - least) / 2))
  const spans: Span[] = []
  for (let index = 1, from = 1; index <= count; index++) {
    const next =
      1 + Math.floor((index * room) / count) + (index < count ? randomBetween(stream, -play, play) : 0)
    spans.push({ from, to: next - BETWEEN_PLOTS - 1 })
    from = next
  }
  return spans
}

/** A random part of a plot's span. */
function fit(stream: Stream, { from, to }: Span, min: number, max: number): Span {
  const most = Math.min(max, to - from + 1)
  const least = Math.min(min, most)
  const size = randomBetween(stream, least, most)
  const start = randomBetween(stream, from, to - size + 1)
  return { from: start, to: start + size - 1 }
}

/** A junction near the edge of its plot would make a corridor double back. */
function middleOf({ from, to }: Span): Span {
  return { from: (from + to) >> 1, to: (from + to) >> 1 }
}

function createSite(
  stream: Stream,
  columns: Span,
  rows: Span,
  { min, max }: Required<RoomSize>,
  isRoom: boolean,
): Site {
  const across = isRoom ? fit(stream, columns, min, max) : middleOf(columns)
  const down = isRoom ? fit(stream, rows, min, max) : middleOf(rows)
  // Half of the rooms are plain. The others grow bays on some sides or on all, as far as the plot has space.
  const style = isRoom ? randomBelow(stream, 4) : 0
  const inset = randomBetween(stream, 1, 2)
  const face = ({ from, to }: Span, edge: number, outwards: number, space: number): Face => {
    const hasBay = style > 1 && to - from > 2 * inset && (style === 3 || tossCoin(stream))
    const depth = hasBay ? Math.min(inset, space) : 0
    // Doors keep out of the corners of a plain side.
    const margin = depth > 0 ? inset : Number(isRoom)
    return { from: from + margin, to: to - margin, line: edge + outwards * (depth + 1) }
  }
  return {
    plot: columns,
    floor: {
      x: across.from,
      y: down.from,
      width: across.to - across.from + 1,
      height: down.to - down.from + 1,
    },
    faces: [
      face(across, down.from, -1, down.from - rows.from),
      face(down, across.to, 1, columns.to - across.to),
      face(across, down.to, 1, rows.to - down.to),
      face(down, across.from, -1, across.from - columns.from),
    ],
    isRoom,
    passages: [],
    zone: 0,
    distance: -1,
    back: undefined,
  }
}

/** Notes a possible corridor that keeps within `limits`, and returns whether there is one. */
function propose(from: Site, to: Site, runsEast: boolean, lane: number, limits: Span): boolean {
  const leaves = overlap(from.faces[runsEast ? 1 : 2], limits)
  const enters = overlap(to.faces[runsEast ? 3 : 0], limits)
  if (leaves.from > leaves.to || enters.from > enters.to) return false
  const passage = { from, to, runsEast, lane, leaves, enters, isDug: false }
  from.passages.push(passage)
  to.passages.push(passage)
  return true
}

function joinBands(upper: Site[], lower: Site[], lane: number, width: number): void {
  let isJoined = false
  for (let above = 0, below = 0; above < upper.length && below < lower.length; ) {
    const from = upper[above]
    const to = lower[below]
    isJoined = propose(from, to, false, lane, overlap(from.plot, to.plot)) || isJoined
    if (from.plot.to < to.plot.to) above++
    else below++
  }
  if (!isJoined) propose(upper[0], lower[0], false, lane, { from: 0, to: width })
}

/** Spreads sites over the map, row by row, with possible corridors that connect them all. */
export function placeSites(
  stream: Stream,
  width: number,
  height: number,
  size: Required<RoomSize>,
  hasJunctions: boolean,
): Site[] {
  const { min, max } = size
  const usual = (min + 2 * max) / 3
  const bands = cut(stream, height, min, usual)
  const sites: Site[] = []
  let upper: Site[] = []
  for (const rows of bands) {
    const plots = cut(stream, width, min, usual)
    const mayJoin = hasJunctions && plots.length * bands.length >= JUNCTION_ODDS
    const band: Site[] = []
    for (const columns of plots) {
      const west = band.at(-1)
      const isRoom = !(mayJoin && west?.isRoom) || randomBelow(stream, JUNCTION_ODDS) > 0
      const site = createSite(stream, columns, rows, size, isRoom)
      if (west) propose(west, site, true, columns.from - 2, rows)
      band.push(site)
      sites.push(site)
    }
    if (upper.length > 0) joinBands(upper, band, rows.from - 2, width)
    upper = band
  }
  return sites
}
