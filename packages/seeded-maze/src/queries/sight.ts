import { checkAmount, checkFunction } from '@retro/core'
import { checkCell, MAX_TILES } from '../check.js'
import { checkTiles } from '../check-map.js'
import type { Cell, TilesLike } from '../types.js'

// Symmetric shadow casting. The view is cut into four quarters, each scanned in rows at growing depth. A beam is
// the light between two slopes, kept as exact fractions of column over depth. A wall tile is seen if the beam
// touches its width, and a floor tile if the beam holds its centre, which makes seeing mutual.

type OnSeen = (x: number, y: number) => void

/** For each quarter, the way that depth grows. Columns grow a quarter turn clockwise from it. */
const AHEAD_X = [0, 1, 0, -1]
const AHEAD_Y = [-1, 0, 1, 0]

/** How many tiles lie between a tile and the edge of the map, in the direction of a quarter. */
function roomTowards({ width, height }: TilesLike, { x, y }: Cell, quarter: number): number {
  return quarter === 0 ? y : quarter === 1 ? width - 1 - x : quarter === 2 ? height - 1 - y : x
}

/** The light between two slopes, from a depth onwards. */
interface Beam {
  depth: number
  lowRise: number
  lowRun: number
  highRise: number
  highRun: number
  /** The beam to follow after this one. */
  next: Beam | undefined
}

/** Follows a beam, and those that walls split from it, out to `range` rows and `reachSquared`. */
function scan(
  tiles: TilesLike,
  from: Cell,
  quarter: number,
  whole: Beam,
  range: number,
  reachSquared: number,
  onSeen: OnSeen,
): void {
  const { width, data } = tiles
  const { x: fromX, y: fromY } = from
  const aheadX = AHEAD_X[quarter]
  const aheadY = AHEAD_Y[quarter]
  const maxDepth = Math.min(range, roomTowards(tiles, from, quarter))
  const minColumn = 0 - roomTowards(tiles, from, (quarter + 3) & 3)
  const maxColumn = roomTowards(tiles, from, (quarter + 1) & 3)
  for (let beam: Beam | undefined = whole; beam; ) {
    let { depth, lowRise, lowRun, highRise, highRun, next }: Beam = beam
    for (; depth <= maxDepth; depth++) {
      const low = (depth * lowRise) / lowRun
      const high = (depth * highRise) / highRun
      let first = Math.max(Math.floor(low + 0.5) | 0, minColumn)
      let last = Math.min(Math.ceil(high - 0.5) | 0, maxColumn)
      if (2 * depth * depth > reachSquared) {
        const within = Math.sqrt(reachSquared - depth * depth) | 0
        first = Math.max(first, 0 - within)
        last = Math.min(last, within)
      }
      // Two quarters share each diagonal and agree about it, so one leaves it out.
      const firstFloor = Math.max(Math.ceil(low) | 0, 1 - depth)
      const lastFloor = Math.floor(high) | 0
      let x = (fromX + aheadX * depth - aheadY * first) | 0
      let y = (fromY + aheadY * depth + aheadX * first) | 0
      let isLit = false
      for (let column = first; column <= last; column++, x -= aheadY, y += aheadX) {
        if (data[y * width + x] === 0) {
          if (column >= firstFloor && column <= lastFloor) onSeen(x, y)
          isLit = true
          continue
        }
        if (column + depth !== 0) onSeen(x, y)
        if (isLit)
          next = { depth: depth + 1, lowRise, lowRun, highRise: 2 * column - 1, highRun: 2 * depth, next }
        lowRise = 2 * column + 1
        lowRun = 2 * depth
        isLit = false
      }
      if (!isLit) break
    }
    beam = next
  }
}

/**
 * Calls `onSeen` once for each tile seen from `from` with dx² + dy² ≤ radius², walls and `from` itself included.
 * The radius may be a fraction, or `Infinity`.
 */
export function fieldOfView(
  tiles: TilesLike,
  from: Cell,
  radius: number,
  onSeen: (x: number, y: number) => void,
): void {
  checkTiles('tiles', tiles)
  checkCell('from', from, tiles)
  if (radius !== Infinity) checkAmount('radius', radius)
  checkFunction('onSeen', onSeen)
  const eye = { x: from.x, y: from.y }
  const range = Math.floor(Math.min(radius, MAX_TILES))
  onSeen(eye.x, eye.y)
  for (let quarter = 0; quarter < 4; quarter++) {
    const beam = { depth: 1, lowRise: -1, lowRun: 1, highRise: 1, highRun: 1, next: undefined }
    scan(tiles, eye, quarter, beam, range, Math.floor(radius * radius), onSeen)
  }
}

/** Whether `fieldOfView` with no limit would see `to`, at the cost of one line. Between floor tiles it is mutual. */
export function canSee(tiles: TilesLike, from: Cell, to: Cell): boolean {
  checkTiles('tiles', tiles)
  if (checkCell('from', from, tiles) === checkCell('to', to, tiles)) return true
  const across = to.x - from.x
  const down = to.y - from.y
  let isSeen = false
  for (let quarter = 0; quarter < 4; quarter++) {
    const depth = across * AHEAD_X[quarter] + down * AHEAD_Y[quarter]
    const column = down * AHEAD_X[quarter] - across * AHEAD_Y[quarter]
    if (column <= -depth || column > depth) continue
    // Only the beam that could fall on `to`.
    const beam = {
      depth: 1,
      lowRise: 2 * column - 1,
      lowRun: 2 * depth,
      highRise: Math.min(2 * column + 1, 2 * depth),
      highRun: 2 * depth,
      next: undefined,
    }
    scan(tiles, from, quarter, beam, depth, Infinity, (x, y) => {
      isSeen ||= x === to.x && y === to.y
    })
  }
  return isSeen
}
