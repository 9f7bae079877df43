import { meets } from '../difficulty.js'
import { type Sample, trySample } from '../sample.js'
import { isLevel, type Kind, type Settings } from '../settings.js'
import { type Extent, extentOf, isRoomy, LEAST_CELL_MM, slotOf } from './layout.js'

type Size = Partial<Pick<Settings, 'width' | 'height' | 'rings'>>

/** The room that a column and a row take, in cells, where that is not 1. */
const PITCH: Partial<Record<Kind, Extent>> = {
  hexagons: { width: 1, height: 0.866 },
  triangles: { width: 0.75, height: 1.3 },
}
const LEAST_ACROSS = 6
const SEEDS = ['a', 'b', 'c', 'd', 'e']

/** The size whose picture is `across` cells wide, with the proportions of its slot. */
function sizeAt(kind: Kind, across: number, slot: Extent): Size {
  // A maze has a cell's room on each side for its markers.
  const margins = isLevel(kind) ? 0 : 2
  if (kind === 'round') return { rings: Math.floor((across - margins) / 2) }
  const pitch = PITCH[kind] ?? { width: 1, height: 1 }
  return {
    width: Math.floor((across - margins) / pitch.width),
    height: Math.max(2, Math.floor(((across * slot.height) / slot.width - margins) / pitch.height)),
  }
}

/** The middle one by difficulty of a few seeds' maps, if most of those make one. */
function typicalSample(settings: Settings): Sample | undefined {
  return SEEDS.map((seed) => trySample({ ...settings, seed }))
    .filter((sample) => typeof sample !== 'string')
    .sort((a, b) => a.measures.difficulty - b.measures.difficulty)
    .at(Math.floor(SEEDS.length / 2))
}

/** The size that fills a page's slots and comes nearest to a difficulty, and whether the target needs more room. */
export function chooseSize(
  settings: Settings,
  target: number,
  perPage: number,
): { size?: Size; isCramped: boolean } {
  const slot = slotOf(perPage)
  let best: { size?: Size; difficulty: number } = { difficulty: -Infinity }
  for (let across = LEAST_ACROSS; across * LEAST_CELL_MM <= slot.width; across++) {
    const size = sizeAt(settings.kind, across, slot)
    const sample = typicalSample({ ...settings, ...size })
    if (!sample || !isRoomy(extentOf(sample), perPage)) continue
    const { difficulty } = sample.measures
    if (Math.abs(difficulty - target) < Math.abs(best.difficulty - target)) best = { size, difficulty }
    if (difficulty > target) return { size: best.size, isCramped: false }
  }
  return { size: best.size, isCramped: !meets(best.difficulty, target) }
}
