import { element } from '@retro/page'
import { type Look, lookOf, type Sample, trySample } from './sample.js'
import { type Change, RANGES, type Settings } from './settings.js'

/** Seeds tried for each puzzle. Those nearest in difficulty are kept. */
const TRIES = 5
/** Mazes with a longer side than this take too long to try several, and vary less. */
const LARGE = 40

interface Puzzle {
  seed: string
  sample: Sample
}

/** The map that the settings make, and then others of its kind and about its difficulty. */
function choosePuzzles(settings: Settings, first: Sample): Puzzle[] {
  const miss = ({ sample }: Puzzle): number =>
    Math.abs(sample.measures.difficulty - first.measures.difficulty)
  const side = settings.kind === 'round' ? 2 * settings.rings : Math.max(settings.width, settings.height)
  const tries = side > LARGE ? 1 : TRIES
  const others = Array.from(
    { length: tries * (settings.count - 1) },
    (_, index) => `${settings.seed}/${index + 1}`,
  )
    .map((seed) => ({ seed, sample: trySample({ ...settings, seed }) }))
    .filter((puzzle): puzzle is Puzzle => typeof puzzle.sample !== 'string')
    .sort((a, b) => miss(a) - miss(b))
  return [{ seed: settings.seed, sample: first }, ...others].slice(0, settings.count)
}

function figure(sample: Sample, look: Look, caption: string): HTMLElement {
  const result = document.createElement('figure')
  result.innerHTML = sample.svg({ ...look, title: caption })
  result.append(Object.assign(document.createElement('figcaption'), { textContent: caption }))
  return result
}

/** Wires up the printable page, and returns the function that shows given settings. */
export function puzzlesView(change: Change): (settings: Settings) => void {
  const count = Object.assign(element('count', HTMLInputElement), RANGES.count)
  count.oninput = () => count.validity.valid && change({ count: count.valueAsNumber })
  count.onchange = () => count.reportValidity()
  element('print', HTMLElement).onclick = () => print()

  return (settings) => {
    count.valueAsNumber = settings.count
    const first = trySample(settings)
    if (typeof first === 'string') element('notice', HTMLElement).textContent = first
    const puzzles = typeof first === 'string' ? [] : choosePuzzles(settings, first)
    element('puzzles', HTMLElement).replaceChildren(
      ...puzzles.map(({ sample }, index) =>
        figure(
          sample,
          lookOf({ solution: false }),
          `Puzzle ${index + 1}, difficulty ${sample.measures.difficulty.toFixed(2)}`,
        ),
      ),
    )
    element('solutions', HTMLElement).replaceChildren(
      ...puzzles.map(({ sample, seed }, index) =>
        figure(sample, lookOf({ solution: true }), `Solution ${index + 1}, seed ${seed}`),
      ),
    )
  }
}
