import { download, element } from '@retro/page'
import { ALGORITHMS, tilesetSvg, toSvg, toTiled } from '@retro/seeded-maze'
import { type Carving, carve } from './carving.js'
import { CarvingPlayer } from './carving-player.js'
import { type Change, RANGES, SEED_LENGTH, type Settings } from './settings.js'

const SLIDERS = ['width', 'height', 'braid'] as const
const SVG = 'image/svg+xml'

function codeFor({ width, height, seed, algorithm, braid }: Settings): string {
  return `import { generateMaze, ${algorithm} }
  from '@retro/seeded-maze'

const maze = generateMaze({
  seed: ${JSON.stringify(seed)},
  algorithm: ${algorithm},
  width: ${width}, height: ${height}, braid: ${braid},
})`
}

/** Wires up the maze's controls, and returns the function that shows given settings. */
export function mazeView(change: Change): (settings: Settings) => void {
  const player = new CarvingPlayer()
  const seed = element('seed', HTMLInputElement)
  const algorithm = element('algorithm', HTMLSelectElement)
  const solution = element('solution', HTMLInputElement)
  let carving: Carving

  seed.maxLength = SEED_LENGTH
  seed.oninput = () => change({ seed: seed.value })
  element('new-seed', HTMLElement).onclick = () => change({ seed: Math.random().toString(36).slice(2, 8) })
  algorithm.append(...Object.keys(ALGORITHMS).map((name) => new Option(name)))
  algorithm.onchange = () => change({ algorithm: algorithm.value as Settings['algorithm'] })
  solution.onchange = () => change({ solution: solution.checked })
  for (const name of SLIDERS) {
    const slider = Object.assign(element(name, HTMLInputElement), RANGES[name])
    slider.oninput = () => change({ [name]: slider.valueAsNumber })
  }

  element('save-svg', HTMLElement).onclick = () =>
    download('maze.svg', SVG, toSvg(carving.maze, { path: solution.checked ? carving.path : undefined }))
  element('save-map', HTMLElement).onclick = () =>
    download('maze.json', 'application/json', JSON.stringify(toTiled(carving.maze)))
  element('save-tiles', HTMLElement).onclick = () => download('maze-tiles.svg', SVG, tilesetSvg())

  return (settings) => {
    // Writing the same text back would end an input method's half-typed word.
    if (seed.value !== settings.seed) seed.value = settings.seed
    algorithm.value = settings.algorithm
    solution.checked = settings.solution
    for (const name of SLIDERS) {
      element(name, HTMLInputElement).valueAsNumber = settings[name]
      element(`${name}-value`, HTMLElement).textContent = String(settings[name])
    }

    const code = codeFor(settings)
    const isSameMaze = code === element('code', HTMLElement).textContent
    if (!isSameMaze) carving = carve(settings)
    element('code', HTMLElement).textContent = code
    element('summary', HTMLElement).textContent =
      `${settings.width} × ${settings.height} cells. ` +
      `The shortest way from top left to bottom right takes ${carving.path.length - 1} steps.`
    player.show(carving, settings.solution)
  }
}
