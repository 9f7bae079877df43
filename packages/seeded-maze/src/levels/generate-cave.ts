import { checkRange } from '@retro/core'
import { withSearch } from '../queries/search.js'
import { CAVE_KEY, createStream, randomBits, type Stream } from '../random/stream.js'
import { cellAt } from '../square/cells.js'
import type { Tiles } from '../types.js'
import { joinPockets } from './join-pockets.js'
import { checkLevel, FLOOR_TILE, type Level, type LevelOptions, WALL_TILE, withToJSON } from './level.js'

/** What decides a cave. */
export interface CaveOptions extends LevelOptions {
  /**
   * The share of wall to start from, from 0 to 1: 0.4 is open, and 0.5 narrow. It is lowered as far as it takes to
   * leave a third of the cave as floor. Default: 0.45.
   */
  fill?: number
}

/** No fill above this leaves a third of a cave as floor. */
const MOST_FILL = 0.52
const FILL_STEP = 0.02

// Tiles are worked on four at a time, as the bytes of one number. No byte's sum reaches the next byte.
// Smoothing them one at a time makes a small cave take 1.2 times as long, and one of 512 × 512 1.9 times.
const EACH_BYTE = 0x01010101

function viewOf({ data }: Tiles): DataView {
  return new DataView(data.buffer)
}

function closeBorder({ width, data }: Tiles): void {
  data.fill(WALL_TILE, 0, width).fill(WALL_TILE, -width)
  for (let row = width; row < data.length; row += width) {
    data[row - 1] = WALL_TILE
    data[row] = WALL_TILE
  }
}

/** Makes each inner tile wall by chance, to the nearest 128th. */
function scatter(tiles: Tiles, fill: number, stream: Stream): void {
  const view = viewOf(tiles)
  const boost = Math.round(fill * 128) * EACH_BYTE
  for (let tile = tiles.width, end = tiles.data.length - tiles.width; tile < end; tile += 4) {
    view.setInt32(tile, (((randomBits(stream) & (127 * EACH_BYTE)) + boost) >> 7) & EACH_BYTE, true)
  }
  closeBorder(tiles)
}

/** Makes each inner tile wall if five of the nine around it are. A wall counts `hold` more for itself. */
function smooth(from: Tiles, to: Tiles, hold: number): void {
  const { width } = from
  const source = viewOf(from)
  const target = viewOf(to)
  const inRow = (tile: number): number =>
    source.getInt32(tile - 1, true) + source.getInt32(tile, true) + source.getInt32(tile + 1, true)
  for (let tile = width + 1, end = from.data.length - width - 1; tile < end; tile += 4) {
    // The last four may overlap those before, so that nothing is read past the end.
    const at = Math.min(tile, end - 4)
    const walls = inRow(at - width) + inRow(at) + inRow(at + width) + hold * source.getInt32(at, true)
    // Adding 3 makes a sum of five or more reach 8, and none reaches 16.
    target.setInt32(at, ((walls + 3 * EACH_BYTE) >> 3) & EACH_BYTE, true)
  }
  closeBorder(to)
}

/** Makes winding caverns, joined into one, with a start and an exit at far ends. */
export function generateCave(options: CaveOptions): Level {
  checkLevel(options)
  const { width, height, seed, fill = 0.45 } = options
  checkRange('fill', fill, 0, 1)
  const stream = createStream(CAVE_KEY, seed)
  const data = new Uint8Array(width * height)
  const tiles = { width, height, data }
  const other = { width, height, data: new Uint8Array(data.length) }

  return withSearch(other, data.length, (search) => {
    for (let share = Math.min(fill, MOST_FILL); ; share -= FILL_STEP) {
      scatter(tiles, share, stream)
      // Without the hold of the first pass, the walls shrink to islands in one great room.
      smooth(tiles, other, 1)
      smooth(other, tiles, 0)
      smooth(tiles, other, 0)
      smooth(other, tiles, 0)
      joinPockets(tiles, stream)
      const first = data.indexOf(FLOOR_TILE)
      if (first < 0) continue
      const start = furthestFloor(tiles, first, other.data, search.queue)
      const exit = furthestFloor(tiles, start.tile, other.data, search.queue)
      if (3 * exit.count >= data.length)
        return withToJSON({ ...tiles, start: cellAt(start.tile, width), exit: cellAt(exit.tile, width) })
    }
  })
}

/** The floor tile furthest from this one, and how many there are. The wall round the map spares any test of edges. */
function furthestFloor(
  { width, data }: Tiles,
  from: number,
  closed: Uint8Array,
  queue: Int32Array,
): { tile: number; count: number } {
  closed.set(data)
  closed[from] = 1
  queue[0] = from
  let count = 1
  // Writes every neighbour and keeps the open ones. With an `if`, a cave takes 1.3 times as long.
  const offer = (tile: number): void => {
    queue[count] = tile
    count += 1 - closed[tile]
    closed[tile] = 1
  }
  for (let head = 0; head < count; head++) {
    const tile = queue[head]
    offer(tile - width)
    offer(tile + 1)
    offer(tile + width)
    offer(tile - 1)
  }
  return { tile: queue[count - 1], count }
}
