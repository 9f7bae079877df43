import { checkArray, checkCallback, checkObject } from '@retro/core'
import { checkPath, checkTiles } from '../check-map.js'
import type { Cell, TilesLike } from '../types.js'
import type { WalkOptions } from './walk.js'

/** What a smooth walk keeps off. */
export interface SmoothOptions {
  /** As for `solve`, but it may be asked about a tile many times. Default: always true. */
  canEnter?: WalkOptions['canEnter']
}

/** Whether every tile is free that the line between two centres touches after the first, even at a corner. */
function isLineFree(from: Cell, to: Cell, isFree: (x: number, y: number) => boolean): boolean {
  const across = Math.abs(to.x - from.x)
  const down = Math.abs(to.y - from.y)
  const dx = Math.sign(to.x - from.x)
  const dy = Math.sign(to.y - from.y)
  // Above 0 the line next leaves its tile sideways, below 0 up or down, and at 0 through a corner.
  let lead = across - down
  for (let { x, y } = from; x !== to.x || y !== to.y; ) {
    if (lead === 0 && !(isFree(x + dx, y) && isFree(x, y + dy))) return false
    const changesColumn = lead >= 0
    const changesRow = lead <= 0
    if (changesColumn) {
      x += dx
      lead -= 2 * down
    }
    if (changesRow) {
      y += dy
      lead += 2 * across
    }
    if (!isFree(x, y)) return false
  }
  return true
}

/** A far index that passes the test, from `first`, which is taken on trust, to `last`. It strides, to test few. */
function furthestPassing(first: number, last: number, passes: (index: number) => boolean): number {
  let index = first
  for (let stride = 1; stride >= 1 && index < last; ) {
    const next = Math.min(index + stride, last)
    if (passes(next)) {
      index = next
      stride *= 2
    } else {
      stride /= 2
    }
  }
  return index
}

/**
 * A path on tiles, without the cells that a straight walk between centres makes needless. No new leg touches a wall or
 * a tile that `canEnter` forbids, even at a corner. It ignores `cost` and `canStep`.
 */
export function smoothPath(tiles: TilesLike, path: readonly Cell[], options?: SmoothOptions): Cell[]
/** The same for the result of `solve` as it is: no path gives null. */
export function smoothPath(
  tiles: TilesLike,
  path: readonly Cell[] | null,
  options?: SmoothOptions,
): Cell[] | null
export function smoothPath(
  tiles: TilesLike,
  path: readonly Cell[] | null,
  options: SmoothOptions = {},
): Cell[] | null {
  checkTiles('tiles', tiles)
  const canEnter = checkCallback('canEnter', checkObject('options', options).canEnter)
  if (path === null) return null
  const cells = checkPath(checkArray('path', path), tiles)
  const { width, data } = tiles
  const isFree = (x: number, y: number): boolean => data[y * width + x] === 0 && (!canEnter || canEnter(x, y))

  const kept = cells.slice(0, 1)
  for (let index = 0; index < cells.length - 1; ) {
    const corner = cells[index]
    index = furthestPassing(index + 1, cells.length - 1, (next) => isLineFree(corner, cells[next], isFree))
    // A wall that hid one cell need not hide a later one, so a corner can turn out needless.
    while (kept.length > 1 && isLineFree(kept[kept.length - 2], cells[index], isFree)) kept.pop()
    kept.push(cells[index])
  }
  return kept.map(({ x, y }) => ({ x, y }))
}
