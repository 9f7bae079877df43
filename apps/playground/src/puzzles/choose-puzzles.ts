import { GRADES, meets } from '../difficulty.js'
import { type Sample, trySample } from '../sample.js'
import { CHOICES, type Settings } from '../settings.js'
import { chooseSize } from './choose-size.js'
import { extentOf, isRoomy } from './layout.js'

export interface Puzzle {
  seed: string
  sample: Sample
}

export interface PuzzleSet {
  puzzles: Puzzle[]
  perPage: number
  target: number
  /** Whether the one under Maze was asked for, and is too large to print. */
  isResized: boolean
}

/** Seeds tried, at most, for each puzzle. */
const TRIES = 40

/** Goes through seeds until enough meet the target, or else takes the nearest. */
function puzzlesNear(settings: Settings, target: number, count: number): Puzzle[] {
  const met: Puzzle[] = []
  const others: Puzzle[] = []
  for (let attempt = 1; attempt <= TRIES * count && met.length < count; attempt++) {
    const seed = `${settings.seed}/${attempt}`
    const sample = trySample({ ...settings, seed })
    if (typeof sample === 'string') continue
    const group = meets(sample.measures.difficulty, target) ? met : others
    group.push({ seed, sample })
  }
  const miss = ({ sample }: Puzzle): number => Math.abs(sample.measures.difficulty - target)
  return [...met, ...others.sort((a, b) => miss(a) - miss(b))].slice(0, count)
}

/** How many might share a page, the most first. They must fill over half of it. */
function pageShares({ perPage, count }: Settings): number[] {
  return CHOICES.perPage.filter((share) => share <= perPage && share < 2 * count).reverse()
}

function sizedFor(settings: Settings, target: number, isResized: boolean): PuzzleSet | string {
  for (const perPage of pageShares(settings)) {
    const { size, isCramped } = chooseSize(settings, target, perPage)
    if (!size || (isCramped && perPage > 1)) continue
    const puzzles = puzzlesNear({ ...settings, ...size }, target, settings.count)
    return { puzzles, perPage, target, isResized }
  }
  return 'The settings under Maze make no map that fits a page.'
}

/** The puzzles to print, or what is wrong with the settings. */
export function choosePuzzles(settings: Settings): PuzzleSet | string {
  if (settings.difficulty !== 'as under Maze') return sizedFor(settings, GRADES[settings.difficulty], false)
  const sample = trySample(settings)
  if (typeof sample === 'string') return sample
  const target = sample.measures.difficulty
  const perPage = pageShares(settings).find((share) => isRoomy(extentOf(sample), share))
  if (!perPage) return sizedFor(settings, target, true)
  const puzzles = [{ seed: settings.seed, sample }, ...puzzlesNear(settings, target, settings.count - 1)]
  return { puzzles, perPage, target, isResized: false }
}
