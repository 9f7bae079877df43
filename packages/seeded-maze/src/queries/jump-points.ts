import { cellAt } from '../square/cells.js'
import type { Cell } from '../types.js'
import type { Board } from './board.js'
import { beginAt, type CostedSearch, enrol, isSettled, recordWay, settleNext } from './costs.js'
import type { Search } from './search.js'
import { trace } from './terrain.js'
import { openLength } from './walk.js'

// Jump point search, after Harabor and Grastien, for tiles with diagonals and no other rule. Of equal paths it
// follows only those that take their diagonals first. Such a path turns off a straight line only where a wall beside
// it ends, so only those tiles go on the heap. A jump to one is some diagonal steps, and then some straight ones.

/** A diagonal is put off, as a jump point of its own, once it has added this much to the estimate of the path. */
const DETOUR = 4

interface Jumping {
  board: Board
  search: CostedSearch
  goal: Cell
  /** The place in the queue that jumps are being made from. */
  from: number
  /** No line is scanned further, or a short walk on open ground would cost the whole map. */
  longestScan: number
}

function isFree({ width, height, data }: Board, x: number, y: number): boolean {
  return x >= 0 && x < width && y >= 0 && y < height && data[y * width + x] === 0
}

function estimate({ goal }: Jumping, x: number, y: number): number {
  return openLength(Math.abs(x - goal.x), Math.abs(y - goal.y), true)
}

/** Notes a jump to x, y of so many steps of each kind. */
function land(jumping: Jumping, x: number, y: number, diagonals: number, straights: number): void {
  const { board, search, from } = jumping
  const cell = y * board.width + x
  const total = search.costs.totals[from] + diagonals * Math.SQRT2 + straights
  if (search.marks[cell] === 0) enrol(search, cell, 1)
  const place = search.costs.places[cell]
  if (total < search.costs.totals[place] && !isSettled(search, cell))
    recordWay(search, place, from, total, total + estimate(jumping, x, y))
}

/**
 * How many steps from `cell` to the first tile just past the end of a wall alongside, or else `most`. 0 if a wall comes
 * first. `left` and `right` lead to the tiles alongside, or are 0 at an edge of the map.
 */
function scanLine(
  data: ArrayLike<number>,
  cell: number,
  step: number,
  left: number,
  right: number,
  most: number,
): number {
  for (let count = 1, last = cell; count <= most; count++) {
    const next = last + step
    if (data[next] !== 0) return 0
    if (data[last + left] !== 0 && data[next + left] === 0) return count
    if (data[last + right] !== 0 && data[next + right] === 0) return count
    last = next
  }
  return most
}

/** Jumps along a row from x, y, which so many diagonal steps led to. */
function jumpAcross(jumping: Jumping, x: number, y: number, dx: number, diagonals: number): void {
  const { board, goal, longestScan } = jumping
  const { width, height, data } = board
  const toGoal = y === goal.y ? (goal.x - x) * dx : 0
  const most = Math.min(toGoal > 0 ? toGoal : dx > 0 ? width - 1 - x : x, longestScan)
  const count = scanLine(data, y * width + x, dx, y > 0 ? -width : 0, y < height - 1 ? width : 0, most)
  if (count > 0) land(jumping, x + count * dx, y, diagonals, count)
}

/** The same along a column. */
function jumpDown(jumping: Jumping, x: number, y: number, dy: number, diagonals: number): void {
  const { board, goal, longestScan } = jumping
  const { width, height, data } = board
  const toGoal = x === goal.x ? (goal.y - y) * dy : 0
  const most = Math.min(toGoal > 0 ? toGoal : dy > 0 ? height - 1 - y : y, longestScan)
  const count = scanLine(data, y * width + x, dy * width, x > 0 ? -1 : 0, x < width - 1 ? 1 : 0, most)
  if (count > 0) land(jumping, x, y + count * dy, diagonals, count)
}

/** Walks a diagonal, and jumps along the row and the column of each of its tiles. */
function jumpDiagonally(jumping: Jumping, startX: number, startY: number, dx: number, dy: number): void {
  const { board } = jumping
  const patience = estimate(jumping, startX, startY) + DETOUR
  let x = startX
  let y = startY
  for (
    let steps = 1;
    isFree(board, x + dx, y + dy) && isFree(board, x + dx, y) && isFree(board, x, y + dy);
    steps++
  ) {
    x += dx
    y += dy
    const left = estimate(jumping, x, y)
    if (left === 0 || steps * Math.SQRT2 + left > patience) {
      land(jumping, x, y, steps, 0)
      return
    }
    jumpAcross(jumping, x, y, dx, steps)
    jumpDown(jumping, x, y, dy, steps)
  }
}

/** Makes the jumps that can follow a last step of dx, dy. */
function jumpOn(jumping: Jumping, x: number, y: number, dx: number, dy: number): void {
  const { board } = jumping
  if (dx !== 0) jumpAcross(jumping, x, y, dx, 0)
  if (dy !== 0) jumpDown(jumping, x, y, dy, 0)
  if (dx !== 0 && dy !== 0) jumpDiagonally(jumping, x, y, dx, dy)
  // After a straight step, a path may also turn round the end of a wall.
  for (let turn = -1; turn <= 1; turn += 2) {
    if (dy === 0 && isFree(board, x, y + turn) && !isFree(board, x - dx, y + turn)) {
      jumpDown(jumping, x, y, turn, 0)
      jumpDiagonally(jumping, x, y, dx, turn)
    }
    if (dx === 0 && isFree(board, x + turn, y) && !isFree(board, x + turn, y - dy)) {
      jumpAcross(jumping, x, y, turn, 0)
      jumpDiagonally(jumping, x, y, turn, dy)
    }
  }
}

function jumpEveryWay(jumping: Jumping, x: number, y: number): void {
  for (const way of [-1, 1]) {
    jumpOn(jumping, x, y, way, way)
    jumpDiagonally(jumping, x, y, way, -way)
  }
}

/** Every tile of the jumps between these. */
function fillIn(points: Cell[]): Cell[] {
  let { x, y } = points[0]
  const path = [{ x, y }]
  for (const point of points) {
    while (x !== point.x || y !== point.y) {
      x += Math.sign(point.x - x)
      y += Math.sign(point.y - y)
      path.push({ x, y })
    }
  }
  return path
}

/** A shortest path between two floor tiles, or null. */
export function jumpPointPath(board: Board, search: Search, start: number, goal: number): Cell[] | null {
  const { width } = board
  beginAt(search, start, 1)
  const { queue, parents, costs } = search
  const jumping = { board, search, goal: cellAt(goal, width), from: 0, longestScan: 0 }
  for (let place = settleNext(search); place >= 0; place = settleNext(search)) {
    if (queue[place] === goal) return fillIn(trace(width, search, place).reverse() as Cell[])
    const { x, y } = cellAt(queue[place], width)
    jumping.from = place
    jumping.longestScan = Math.ceil(costs.totals[place] + estimate(jumping, x, y)) | 0
    if (place === 0) {
      jumpEveryWay(jumping, x, y)
      continue
    }
    // A jump ends with steps along the axis that it went furthest on.
    const before = cellAt(queue[parents[place]], width)
    const across = Math.abs(x - before.x)
    const down = Math.abs(y - before.y)
    jumpOn(
      jumping,
      x,
      y,
      across >= down ? Math.sign(x - before.x) : 0,
      down >= across ? Math.sign(y - before.y) : 0,
    )
  }
  return null
}
