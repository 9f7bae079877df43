import { download, element } from '@retro/page'
import { ALGORITHMS, tilesetSvg, toTiled } from '@retro/seeded-maze'
import { meets } from './difficulty.js'
import { locksOf } from './fetch-keys.js'
import { findDifficulty } from './find-difficulty.js'
import { legendOf } from './legend.js'
import { MapDisplay } from './map-display.js'
import { SCREEN } from './picture.js'
import { lookOf, type Sample, trySample } from './sample.js'
import {
  CHOICES,
  type Change,
  isLevel,
  type Kind,
  LENGTHS,
  RANGES,
  randomSeed,
  SETTINGS_OF,
  type Settings,
  suits,
  toKind,
} from './settings.js'

const SLIDERS = ['width', 'height', 'rings', 'braid', 'locks', 'loops', 'fill', 'sight', 'range'] as const
const MENUS = ['kind', 'algorithm', 'symmetry', 'wrap', 'doors'] as const
const TICKS = ['hall', 'smooth', 'solution'] as const
const LEAST_LEVEL_SIDE = 8
const SVG = 'image/svg+xml'

function summaryOf({ measures, level }: Sample, { kind, width, height, rings }: Settings): string {
  const { length, decisions, deadEnds, difficulty } = measures
  if (level) {
    const detour = locksOf(level).length > 0 ? ', by way of the keys' : ''
    return `${width} × ${height} tiles. The exit is ${length} steps from the start${detour}.`
  }
  return (
    `${kind === 'round' ? `${rings} rings` : `${width} × ${height} cells`}. The way out takes ${length} steps, ` +
    `with ${decisions} decisions. ${deadEnds} dead ends. Difficulty ${difficulty.toFixed(2)}.`
  )
}

function showControls(settings: Settings): void {
  const { kind } = settings
  const seed = element('seed', HTMLInputElement)
  // Writing the same text back would end an input method's half-typed word.
  if (seed.value !== settings.seed) seed.value = settings.seed
  for (const name of MENUS) element(name, HTMLSelectElement).value = settings[name]
  for (const name of TICKS) element(name, HTMLInputElement).checked = settings[name]
  for (const name of ['width', 'height'] as const) {
    element(name, HTMLInputElement).min = String(isLevel(kind) ? LEAST_LEVEL_SIDE : RANGES[name].min)
  }
  for (const name of SLIDERS) {
    element(name, HTMLInputElement).valueAsNumber = settings[name]
    element(`${name}-value`, HTMLElement).textContent = String(settings[name])
  }
  for (const name of Object.values(SETTINGS_OF).flat()) {
    const field = element(name, HTMLElement).closest('div')
    if (field) field.hidden = !SETTINGS_OF[kind].includes(name)
  }
  for (const option of element('algorithm', HTMLSelectElement).options)
    option.disabled = !suits(option.value, kind)
  element('aim', HTMLElement).hidden = isLevel(kind)
  element('legend', HTMLElement).hidden = !isLevel(kind)
}

/** Wires up the map's controls, and returns the function that shows given settings. */
export function mazeView(change: Change): (settings: Settings) => void {
  const display = new MapDisplay()
  const seed = element('seed', HTMLInputElement)
  const target = element('target', HTMLInputElement)
  let current: Settings
  let sample: Sample | undefined
  let lastMade = ''

  seed.maxLength = LENGTHS.seed
  seed.oninput = () => change({ seed: seed.value })
  element('new-seed', HTMLElement).onclick = () => change({ seed: randomSeed() })
  for (const name of MENUS) {
    const menu = element(name, HTMLSelectElement)
    menu.append(
      ...(name === 'algorithm' ? Object.keys(ALGORITHMS) : CHOICES[name]).map((choice) => new Option(choice)),
    )
    menu.onchange = () => change({ [name]: menu.value })
  }
  const kinds = element('kind', HTMLSelectElement)
  kinds.onchange = () => change(toKind(current, kinds.value as Kind))
  for (const name of TICKS) {
    const tick = element(name, HTMLInputElement)
    tick.onchange = () => change({ [name]: tick.checked })
  }
  for (const name of SLIDERS) {
    const slider = Object.assign(element(name, HTMLInputElement), RANGES[name])
    slider.oninput = () => change({ [name]: slider.valueAsNumber })
  }
  target.oninput = () => {
    element('target-value', HTMLElement).textContent = target.value
  }
  element('find', HTMLElement).onclick = () => {
    if (!sample) return
    change(findDifficulty(current, target.valueAsNumber))
    if (!meets(sample.measures.difficulty, target.valueAsNumber))
      element('summary', HTMLElement).append(` These settings come no nearer to ${target.value}.`)
  }

  element('save-svg', HTMLElement).onclick = () =>
    sample && download('maze.svg', SVG, sample.svg(lookOf(current)))
  element('save-map', HTMLElement).onclick = () =>
    sample?.squares && download('maze.json', 'application/json', JSON.stringify(toTiled(sample.squares)))
  element('save-tiles', HTMLElement).onclick = () => download('maze-tiles.svg', SVG, tilesetSvg())

  return (settings) => {
    current = settings
    showControls(settings)
    const result = trySample(settings)
    sample = typeof result === 'string' ? undefined : result
    element('code', HTMLElement).textContent = sample?.code ?? ''
    element('summary', HTMLElement).textContent =
      typeof result === 'string' ? result : summaryOf(result, settings)
    element('marks', HTMLElement).innerHTML = sample?.level ? legendOf(sample.level, SCREEN) : ''
    for (const id of ['save-map', 'save-tiles']) element(id, HTMLElement).hidden = !sample?.squares

    const made = JSON.stringify({ ...settings, solution: undefined })
    display.show(sample, settings, made !== lastMade)
    lastMade = made
  }
}
