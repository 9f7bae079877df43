import { randomBelow, type Stream } from '../random/stream.js'
import { type Algorithm, open } from '../square/carving.js'
import { neighbourSides } from '../square/inner-sides.js'
import { EAST, GAP } from '../square/sides.js'

// Walls are shuffled within blocks that fit the processor's cache, and the blocks take turns with a slice each.
// One shuffle of a large grid would look the same and miss the cache at every wall.
const BLOCK = 32_768
const SLICE = 2048

/** For each wall, a different place within its own block. */
function shuffledBlocks(count: number, stream: Stream): Uint16Array {
  const order = new Uint16Array(count)
  for (let index = 0; index < count; index++) {
    const place = index % BLOCK
    const other = index - randomBelow(stream, place + 1)
    order[index] = order[other]
    order[other] = place
  }
  return order
}

/** `groups` holds each cell's parent, or for a root minus the size of its group. */
function rootOf(groups: Int32Array, cell: number): number {
  let root = cell
  while (groups[root] >= 0) root = groups[root]
  if (root !== cell) groups[cell] = root
  return root
}

/** Returns false if the two cells were in one group already. */
function merge(groups: Int32Array, cell: number, other: number): boolean {
  const a = rootOf(groups, cell)
  const b = rootOf(groups, other)
  if (a === b) return false
  const larger = groups[a] < groups[b] ? a : b
  const smaller = a + b - larger
  groups[larger] += groups[smaller]
  groups[smaller] = larger
  return true
}

/** Knocks down walls in random order, unless that makes a loop: no grain, and many short dead ends. */
export const kruskal: Algorithm = {
  name: 'kruskal',
  takesMask: true,
  carve(carving): void {
    const { cells, width, steps, stream } = carving
    const neighbours = neighbourSides(cells, width)
    const groups = new Int32Array(cells.length).fill(-1)
    // Wall 2n is east of cell n, and wall 2n + 1 south of it.
    const order = shuffledBlocks(2 * cells.length, stream)
    for (let slice = 0; slice < BLOCK; slice += SLICE) {
      for (let block = 0; block < order.length; block += BLOCK) {
        // A short last block has short slices, so that it keeps pace with the others.
        const share = Math.min(1, (order.length - block) / BLOCK)
        const end = block + Math.floor((slice + SLICE) * share)
        for (let index = block + Math.floor(slice * share); index < end; index++) {
          const wall = block + order[index]
          const cell = wall >> 1
          const side = EAST << (wall & 1)
          if (cells[cell] === GAP || (neighbours[cell] & side) === 0) continue
          if (merge(groups, cell, cell + steps[side])) open(carving, cell, side)
        }
      }
    }
  },
}
