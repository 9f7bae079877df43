import { cellAt } from '../square/cells.js'
import type { Cell } from '../types.js'
import type { Board } from './board.js'
import { beginAt, type CostedSearch, enrol, isCheaper, recordWay, settleNext } from './ledger.js'
import type { Search } from './search.js'
import { trace } from './terrain.js'
import { openLength } from './walk.js'

// Jump point search, after Harabor and Grastien, for tiles with diagonals and no other rule. Of equal paths it
// follows only those that take their diagonals first. Such a path leaves a straight line only where a wall beside it
// ends, so a line is scanned up to there without touching the heap. Diagonals go a tile at a time, which lets the
// heap put off those that lead away from the goal.

/**
 * How many steps from `cell` to the next tile worth stopping at: the goal, one just past the end of a wall alongside,
 * or the last of `most`. 0 if a wall comes first. `left` and `right` lead to the tiles alongside, or are 0 at an edge.
 */
function scanLine(
  data: ArrayLike<number>,
  cell: number,
  step: number,
  left: number,
  right: number,
  most: number,
  goal: number,
): number {
  for (let count = 1, last = cell; count <= most; count++) {
    const next = last + step
    if (data[next] !== 0) return 0
    if (next === goal) return count
    if (data[last + left] !== 0 && data[next + left] === 0) return count
    if (data[last + right] !== 0 && data[next + right] === 0) return count
    last = next
  }
  return most
}

/** Every tile along corners that straight or diagonal lines join. */
function fillIn(corners: Cell[]): Cell[] {
  let { x, y } = corners[0]
  const path = [{ x, y }]
  for (const corner of corners) {
    const dx = Math.sign(corner.x - x)
    const dy = Math.sign(corner.y - y)
    while (x !== corner.x || y !== corner.y) {
      x += dx
      y += dy
      path.push({ x, y })
    }
  }
  return path
}

/** A shortest path between two floor tiles, or null. */
export function jumpPointPath(board: Board, search: Search, start: number, goal: number): Cell[] | null {
  const { width, height, data } = board
  const target = cellAt(goal, width)
  beginAt(search, start, 1)
  const costed: CostedSearch = search
  const { marks, queue, parents } = costed
  const { places, totals } = costed.ledger

  const isFree = (x: number, y: number): boolean =>
    x >= 0 && x < width && y >= 0 && y < height && data[y * width + x] === 0
  const estimate = (x: number, y: number): number =>
    openLength(Math.abs(x - target.x), Math.abs(y - target.y), true)

  function offer(from: number, x: number, y: number, length: number): void {
    const cell = y * width + x
    const total = totals[from] + length
    if (marks[cell] === 0) enrol(costed, cell, 1)
    if (isCheaper(costed, cell, total)) recordWay(costed, places[cell], from, total, total + estimate(x, y))
  }

  function goStraight(from: number, x: number, y: number, dx: number, dy: number): void {
    const toEdge = dx > 0 ? width - 1 - x : dx < 0 ? x : dy > 0 ? height - 1 - y : y
    const left = dx === 0 ? (x > 0 ? -1 : 0) : y > 0 ? -width : 0
    const right = dx === 0 ? (x < width - 1 ? 1 : 0) : y < height - 1 ? width : 0
    // No scan is longer than the whole path is estimated to be, or a short walk on open ground would cost the whole map.
    const most = Math.min(toEdge, Math.ceil(totals[from] + estimate(x, y)) | 0)
    const count = scanLine(data, y * width + x, dy * width + dx, left, right, most, goal)
    if (count > 0) offer(from, x + count * dx, y + count * dy, count)
  }

  function goDiagonally(from: number, x: number, y: number, dx: number, dy: number): void {
    if (isFree(x + dx, y + dy) && isFree(x + dx, y) && isFree(x, y + dy))
      offer(from, x + dx, y + dy, Math.SQRT2)
  }

  /** Goes on from a tile that was come to in the direction dx, dy. */
  function goOn(from: number, x: number, y: number, dx: number, dy: number): void {
    if (dx !== 0) goStraight(from, x, y, dx, 0)
    if (dy !== 0) goStraight(from, x, y, 0, dy)
    if (dx !== 0 && dy !== 0) {
      goDiagonally(from, x, y, dx, dy)
      return
    }
    for (let turn = -1; turn <= 1; turn += 2) {
      const asideX = dx === 0 ? turn : 0
      const asideY = dy === 0 ? turn : 0
      const wallEnds = isFree(x + asideX, y + asideY) && !isFree(x + asideX - dx, y + asideY - dy)
      if (!wallEnds) continue
      goStraight(from, x, y, asideX, asideY)
      goDiagonally(from, x, y, dx + asideX, dy + asideY)
    }
  }

  for (let place = settleNext(costed); place >= 0; place = settleNext(costed)) {
    if (queue[place] === goal) return fillIn(trace(width, search, place).reverse() as Cell[])
    const { x, y } = cellAt(queue[place], width)
    if (place > 0) {
      const before = cellAt(queue[parents[place]], width)
      goOn(place, x, y, Math.sign(x - before.x), Math.sign(y - before.y))
      continue
    }
    // From the start, all eight ways.
    goOn(place, x, y, 1, 1)
    goOn(place, x, y, -1, -1)
    goDiagonally(place, x, y, 1, -1)
    goDiagonally(place, x, y, -1, 1)
  }
  return null
}
