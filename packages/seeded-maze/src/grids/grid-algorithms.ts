import { chooseActive } from '../algorithms/growing-tree.js'
import { shuffleWalls } from '../algorithms/kruskal.js'
import { walkBudget, walkTooLong } from '../algorithms/walk-budget.js'
import { createGroups, merge } from '../groups.js'
import { randomBelow, randomBits, type Stream, takeRandom } from '../random/stream.js'
import { firstSide, lowestBitIndex } from '../square/sides.js'
import { forEachSide, type Graph, sideTowards } from './graph.js'

// The six algorithms that take a mask, again, for cells with any number of sides. One form cannot serve both. These
// draw their random numbers differently, so either the squares' seeds or the grids' would change. And squares keep a
// cell's neighbours as four bits: on 400 × 400 of them, with the graph built beforehand, these take twice as long for
// `kruskal` and `wilson`, 3 times for `backtracker` and `prim`, 5 for `growingTree` and 7 for `huntAndKill`.
//
// Here too, a cell is in the maze once it has an open side.

/** A maze on a grid that is being carved. */
export interface GridCarving extends Graph {
  cells: Int32Array
  stream: Stream
}

/** Opens a side by its number in the graph, and returns the cell beyond. */
function link(carving: GridCarving, cell: number, side: number): number {
  const { cells, firsts, beyond } = carving
  const next = beyond[side]
  cells[cell] |= 1 << (side - firsts[cell])
  cells[next] |= 1 << (sideTowards(carving, next, cell) - firsts[next])
  return next
}

/** As bits, the sides of a cell whose neighbours are in the maze, or are not. */
function sidesWhere({ cells, firsts, beyond }: GridCarving, cell: number, inMaze: boolean): number {
  let sides = 0
  for (let first = firsts[cell], side = first; side < firsts[cell + 1]; side++) {
    if (beyond[side] >= 0) sides |= Number((cells[beyond[side]] !== 0) === inMaze) << (side - first)
  }
  return sides
}

/** Opens a random one of a cell's sides, given as bits, and returns the cell beyond, or -1 for no sides. */
function linkAny(carving: GridCarving, cell: number, sides: number): number {
  if (sides === 0) return -1
  let count = 0
  for (let rest = sides; rest !== 0; rest &= rest - 1) count++
  let chosen = sides
  for (let skip = randomBelow(carving.stream, count); skip > 0; skip--) chosen &= chosen - 1
  return link(carving, cell, carving.firsts[cell] + lowestBitIndex(chosen))
}

const advance = (carving: GridCarving, cell: number): number =>
  linkAny(carving, cell, sidesWhere(carving, cell, false))
const attach = (carving: GridCarving, cell: number): number =>
  linkAny(carving, cell, sidesWhere(carving, cell, true))

/** Grows from a random cell. `choose` says which of the cells that may have room goes on. */
function growTree(carving: GridCarving, choose: (count: number) => number): void {
  const active = new Int32Array(carving.cells.length)
  active[0] = randomBelow(carving.stream, active.length)
  for (let count = 1; count > 0; ) {
    const index = choose(count)
    const next = advance(carving, active[index])
    if (next < 0) active[index] = active[--count]
    else active[count++] = next
  }
}

/** Adds to the frontier each neighbour that is neither in the maze nor `known` yet. */
function discover(
  { cells, firsts, beyond }: GridCarving,
  cell: number,
  known: Uint8Array,
  frontier: number[],
): void {
  for (let side = firsts[cell]; side < firsts[cell + 1]; side++) {
    const next = beyond[side]
    if (next < 0 || known[next] || cells[next] !== 0) continue
    known[next] = 1
    frontier.push(next)
  }
}

function growPrim(carving: GridCarving): void {
  const { cells, stream } = carving
  const known = new Uint8Array(cells.length)
  const frontier: number[] = []
  const first = randomBelow(stream, cells.length)
  const second = advance(carving, first)
  for (const cell of [first, second]) discover(carving, cell, known, frontier)
  while (frontier.length > 0) {
    const cell = takeRandom(stream, frontier)
    attach(carving, cell)
    discover(carving, cell, known, frontier)
  }
}

function huntAndWalk(carving: GridCarving): void {
  const known = new Uint8Array(carving.cells.length)
  // The hunt takes the cell that has been beside the maze longest, which spares it a search.
  const frontier = [0]
  for (const start of frontier) {
    if (carving.cells[start] !== 0) continue
    attach(carving, start)
    for (let cell = start; cell >= 0; cell = advance(carving, cell)) discover(carving, cell, known, frontier)
  }
}

function knockDownWalls(carving: GridCarving): void {
  const { cells, beyond, stream } = carving
  // Each wall's two cells lie side by side, so that a wall costs one miss of the processor's cache.
  const pairs = new Int32Array(beyond.length)
  let count = 0
  forEachSide(carving, (cell, _side, next) => {
    if (next < cell) return
    pairs[2 * count] = cell
    pairs[2 * count++ + 1] = next
  })
  const groups = createGroups(cells.length)
  const isOpen = new Uint8Array(count)
  const { order, runs } = shuffleWalls(count, stream)
  for (const { block, from, to } of runs) {
    for (let index = from; index < to; index++) {
      const wall = block + order[index]
      isOpen[wall] = Number(merge(groups, pairs[2 * wall], pairs[2 * wall + 1]))
    }
  }
  for (let wall = 0; wall < count; wall++) {
    if (isOpen[wall])
      link(carving, pairs[2 * wall], sideTowards(carving, pairs[2 * wall], pairs[2 * wall + 1]))
  }
}

function joinWalks(carving: GridCarving): void {
  const { cells, firsts, beyond, stream } = carving
  const exits = new Int32Array(cells.length)
  const root = randomBelow(stream, cells.length)
  let stepsLeft = walkBudget(cells.length)
  for (let start = 0; start < cells.length; start++) {
    let end = start
    while (cells[end] === 0 && end !== root) {
      if (stepsLeft-- < 0) throw walkTooLong(cells.length)
      // Scales 24 random bits down to a side. Seeds depend on this very sum.
      const side = firsts[end] + (((randomBits(stream) >>> 8) * (firsts[end + 1] - firsts[end])) >>> 24)
      if (beyond[side] < 0) continue
      exits[end] = side
      end = beyond[side]
    }
    for (let cell = start; cell !== end; ) cell = link(carving, cell, exits[cell])
  }
}

/** By the names of their square versions. Each takes a connected grid of at least two cells. */
export const GRID_ALGORITHMS: Record<string, (carving: GridCarving) => void> = {
  backtracker: (carving) => growTree(carving, (count) => count - 1),
  growingTree: (carving) => growTree(carving, (count) => chooseActive(carving.stream, count)),
  huntAndKill: huntAndWalk,
  kruskal: knockDownWalls,
  prim: growPrim,
  wilson: joinWalks,
}

/** Opens a share of the dead ends that have a wall to another cell. */
export function braidGrid(carving: GridCarving, share: number): void {
  const { cells, stream } = carving
  const isDeadEnd = (cell: number): boolean => cells[cell] === firstSide(cells[cell])
  const innerWalls = (cell: number): number => sidesWhere(carving, cell, true) & ~cells[cell]
  const deadEnds: number[] = []
  for (let cell = 0; cell < cells.length; cell++)
    if (isDeadEnd(cell) && innerWalls(cell) !== 0) deadEnds.push(cell)
  for (let wanted = Math.round(deadEnds.length * share); wanted > 0; ) {
    const cell = takeRandom(stream, deadEnds)
    if (!isDeadEnd(cell)) continue
    const sides = cells[linkAny(carving, cell, innerWalls(cell))]
    const allButOne = sides & (sides - 1)
    // A neighbour that now has two open sides was a dead end too.
    wanted -= allButOne === firstSide(allButOne) ? 2 : 1
  }
}
