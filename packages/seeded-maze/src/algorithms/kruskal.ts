import { createGroups, merge } from '../groups.js'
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

/** Walls in random order: in each run, `block + order[index]` for each index from `from` up to `to`. */
export interface ShuffledWalls {
  order: Uint16Array
  runs: { block: number; from: number; to: number }[]
}

export function shuffleWalls(count: number, stream: Stream): ShuffledWalls {
  const runs: ShuffledWalls['runs'] = []
  for (let slice = 0; slice < BLOCK; slice += SLICE) {
    for (let block = 0; block < count; block += BLOCK) {
      // A short last block has short slices, so that it keeps pace with the others.
      const share = Math.min(1, (count - block) / BLOCK)
      runs.push({
        block,
        from: block + Math.floor(slice * share),
        to: block + Math.floor((slice + SLICE) * share),
      })
    }
  }
  return { order: shuffledBlocks(count, stream), runs }
}

/** Knocks down walls in random order, unless that makes a loop: no grain, and many short dead ends. */
export const kruskal: Algorithm = {
  name: 'kruskal',
  takesMask: true,
  carve(carving): void {
    const { cells, width, steps, stream } = carving
    const neighbours = neighbourSides(cells, width)
    const groups = createGroups(cells.length)
    // Wall 2n is east of cell n, and wall 2n + 1 south of it.
    const { order, runs } = shuffleWalls(2 * cells.length, stream)
    for (const { block, from, to } of runs) {
      for (let index = from; index < to; index++) {
        const wall = block + order[index]
        const cell = wall >> 1
        const side = EAST << (wall & 1)
        if (cells[cell] === GAP || (neighbours[cell] & side) === 0) continue
        if (merge(groups, cell, cell + steps[side])) open(carving, cell, side)
      }
    }
  },
}
