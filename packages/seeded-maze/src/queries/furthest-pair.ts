import { clearSearch, createSearch, type Search } from './search.js'
import { countSteps, floodPieces, type Terrain } from './terrain.js'

/** With loops, finding the furthest pair can take a flood from every candidate. It stops after this many cells. */
const FLOOD_BUDGET = 1 << 23

interface Pair {
  first: number
  second: number
  distance: number
}

/** `steps` and `search` are working memory. */
function pairInPiece(
  terrain: Terrain,
  candidates: Int32Array,
  floods: number,
  search: Search,
  steps: Int32Array,
): Pair {
  const best = { first: candidates[0], second: candidates[0], distance: 0 }
  // For each candidate, a distance that no other can be beyond.
  const bounds = new Float64Array(candidates.length).fill(Infinity)
  for (let flood = 0, from = candidates[0]; flood < floods && from >= 0; flood++) {
    terrain.flood(search, from, -1)
    countSteps(search, steps)
    clearSearch(search)
    const furthest = candidates.reduce((far, cell) => (steps[cell] > steps[far] ? cell : far))
    const distance = steps[furthest]
    const isBetter = distance > best.distance
    if (isBetter) Object.assign(best, { first: from, second: furthest, distance })
    from = -1
    let hope = best.distance
    for (let index = 0; index < candidates.length; index++) {
      bounds[index] = Math.min(bounds[index], distance + steps[candidates[index]])
      if (bounds[index] <= hope) continue
      hope = bounds[index]
      from = candidates[index]
    }
    if (isBetter) from = furthest
  }
  return best
}

/**
 * The two candidates with the longest way between them, lower number first, or nothing if there is no candidate.
 * Its order of floods decides where a seed's doors are, so it cannot take up `longestPath`'s.
 */
export function furthestPair(terrain: Terrain, isCandidate: (cell: number) => boolean): number[] {
  const pieces = createSearch(terrain.size)
  const search = createSearch(terrain.size)
  const steps = new Int32Array(terrain.size)
  let best: Pair | undefined
  floodPieces(terrain, pieces, (first) => {
    const candidates = pieces.queue.subarray(first, pieces.count).filter(isCandidate)
    if (candidates.length === 0) return
    const floods = pieces.hasLoop ? Math.max(4, FLOOD_BUDGET / terrain.size) : 2
    const pair = pairInPiece(terrain, candidates, floods, search, steps)
    if (!best || pair.distance > best.distance) best = pair
  })
  return best ? [best.first, best.second].sort((a, b) => a - b) : []
}
