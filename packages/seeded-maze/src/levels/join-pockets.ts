import { createGroups, merge, rootOf } from '../groups.js'
import { randomBelow, type Stream, tossCoin } from '../random/stream.js'
import { cellAt } from '../square/cells.js'
import type { Tiles } from '../types.js'
import { FLOOR_TILE, WALL_TILE } from './level.js'

/** A pocket of fewer tiles is filled in, not joined. */
const SMALLEST_POCKET = 12

/** The unbroken runs of floor along the rows, in order, and the pockets that they form. */
interface Runs {
  /** The first tile of each, and the tile after its last. */
  starts: number[]
  ends: number[]
  groups: Int32Array
}

function findRuns({ width, data }: Tiles): Runs {
  const starts: number[] = []
  const ends: number[] = []
  for (let tile = width; tile < data.length - width; tile++) {
    if (data[tile] !== data[tile - 1]) (data[tile] === FLOOR_TILE ? starts : ends).push(tile)
  }
  const groups = createGroups(starts.length)
  for (let run = 0, above = 0; run < starts.length; run++) {
    while (ends[above] + width <= starts[run]) above++
    for (let other = above; starts[other] + width < ends[run]; other++) merge(groups, run, other)
  }
  return { starts, ends, groups }
}

/** Fills in the small pockets, and returns the runs of the others. */
function fillSmallPockets(data: Uint8Array, { starts, ends, groups }: Runs): number[] {
  const areas = new Int32Array(starts.length)
  for (let run = 0; run < starts.length; run++) areas[rootOf(groups, run)] += ends[run] - starts[run]
  const kept: number[] = []
  for (let run = 0; run < starts.length; run++) {
    if (areas[rootOf(groups, run)] >= SMALLEST_POCKET) kept.push(run)
    else data.fill(WALL_TILE, starts[run], ends[run])
  }
  return kept
}

/** Clears a tile, and then any wall that is left with floor on three sides: a speck, or a spur one tile thick. */
function dig({ width, data }: Tiles, first: number): void {
  const loose = [first]
  data[first] = FLOOR_TILE
  for (const tile of loose) {
    for (const next of [tile - width, tile + 1, tile + width, tile - 1]) {
      if (!isLoose(data, width, next)) continue
      data[next] = FLOOR_TILE
      loose.push(next)
    }
  }
}

/** Never true of the border, where two neighbours are border too. */
function isLoose(data: Uint8Array, width: number, tile: number): boolean {
  return (
    data[tile] === WALL_TILE &&
    tile > width &&
    tile < data.length - width &&
    data[tile - 1] + data[tile + 1] + data[tile - width] + data[tile + width] <= 1
  )
}

/** Digs a ragged way, about two tiles wide, from one floor tile to another. */
function tunnel(tiles: Tiles, from: number, to: number, stream: Stream): void {
  const { width, height } = tiles
  const goal = cellAt(to, width)
  let { x, y } = cellAt(from, width)
  while (x !== goal.x || y !== goal.y) {
    const across = Math.abs(goal.x - x)
    const goesAcross = randomBelow(stream, across + Math.abs(goal.y - y)) < across
    if (goesAcross) x += Math.sign(goal.x - x)
    else y += Math.sign(goal.y - y)
    dig(tiles, y * width + x)
    const aside = tossCoin(stream) ? 1 : -1
    const asideX = goesAcross ? x : Math.min(Math.max(x + aside, 1), width - 2)
    const asideY = goesAcross ? Math.min(Math.max(y + aside, 1), height - 2) : y
    dig(tiles, asideY * width + asideX)
  }
}

/** A way through the rock, between tiles of two pockets. */
interface Crossing {
  from: number
  to: number
  fromPocket: number
  toPocket: number
}

/**
 * Ways between pockets, listed by their length: from each run to the next, which is enough to join them all, and
 * straight down from each tile.
 */
function findCrossings({ width }: Tiles, { starts, ends, groups }: Runs, kept: number[]): Crossing[][] {
  const byLength: Crossing[][] = []
  const note = (length: number, crossing: Crossing): void => {
    byLength[length] ??= []
    byLength[length].push(crossing)
  }
  // For each column, the last floor tile met and its pocket.
  const above = new Int32Array(width)
  const pocketAbove = new Int32Array(width).fill(-1)
  for (let index = 0; index < kept.length; index++) {
    const start = starts[kept[index]]
    const toPocket = rootOf(groups, kept[index])
    const before = kept[Math.max(0, index - 1)]
    const fromPocket = rootOf(groups, before)
    if (fromPocket !== toPocket) {
      const from = ends[before] - 1
      const rows = Math.floor(start / width) - Math.floor(from / width)
      note(rows + Math.abs(start - from - rows * width), { from, to: start, fromPocket, toPocket })
    }
    for (let to = start, x = start % width, end = ends[kept[index]]; to < end; to++, x++) {
      if (pocketAbove[x] !== toPocket && pocketAbove[x] >= 0) {
        note((to - above[x]) / width, { from: above[x], to, fromPocket: pocketAbove[x], toPocket })
      }
      above[x] = to
      pocketAbove[x] = toPocket
    }
  }
  return byLength
}

/** Makes all the floor one piece, with no specks of floor or wall. */
export function joinPockets(tiles: Tiles, stream: Stream): void {
  const { width, data } = tiles
  const runs = findRuns(tiles)
  const kept = fillSmallPockets(data, runs)
  // Shortest first. `forEach` skips the lengths that no crossing has.
  findCrossings(tiles, runs, kept).forEach((crossings) => {
    for (const { from, to, fromPocket, toPocket } of crossings) {
      if (merge(runs.groups, fromPocket, toPocket)) tunnel(tiles, from, to, stream)
    }
  })
  // Any loose wall has floor beside it in its row.
  for (const run of kept) {
    if (isLoose(data, width, runs.starts[run] - 1)) dig(tiles, runs.starts[run] - 1)
    if (isLoose(data, width, runs.ends[run])) dig(tiles, runs.ends[run])
  }
}
