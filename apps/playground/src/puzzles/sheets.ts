import { element } from '@retro/page'
import { legendOf, withLockNumbers } from '../legend.js'
import { type Look, lookOf } from '../sample.js'
import type { Settings } from '../settings.js'
import type { Puzzle, PuzzleSet } from './choose-puzzles.js'
import { extentOf, type Layout, layOut } from './layout.js'

/** A level is mostly wall, and black would use up a printer's ink. */
const ROCK = '#ccc'

function figure({ sample }: Puzzle, look: Look, { cellMm }: Layout, caption: string): HTMLElement {
  const { level } = sample
  const { width, height } = extentOf(sample)
  const svg = sample.svg({ ...look, title: caption, wallColor: level && ROCK })
  const result = document.createElement('figure')
  result.innerHTML = `<div>${level ? withLockNumbers(svg, level) : svg}</div><figcaption></figcaption>`
  result.style.setProperty('--width', String(width * cellMm))
  result.style.setProperty('--height', String(height * cellMm))
  result.lastElementChild?.append(caption)
  return result
}

/** The pages that pupils get, or those with the solutions. */
export function sheets(
  { puzzles, perPage }: PuzzleSet,
  { kind, title }: Settings,
  solution: boolean,
): Node[] {
  const look = lookOf({ kind, solution })
  const { sample } = puzzles[0]
  const captionOf = (puzzle: Puzzle): string => {
    const number = puzzles.indexOf(puzzle) + 1
    const difficulty = puzzle.sample.measures.difficulty.toFixed(2)
    return solution ? `Solution ${number}: difficulty ${difficulty}, seed ${puzzle.seed}` : `Puzzle ${number}`
  }

  return Array.from({ length: Math.ceil(puzzles.length / perPage) }, (_, page) => {
    const own = puzzles.slice(page * perPage, (page + 1) * perPage)
    const layout = layOut(extentOf(sample), own.length)
    const sheet = document.importNode(element('sheet', HTMLTemplateElement).content, true)
    const part = (selector: string): HTMLElement => sheet.querySelector(selector) as HTMLElement
    part('h2').textContent = solution ? ['Solutions', title.trim()].filter(Boolean).join(': ') : title
    part('.name').hidden = solution
    if (sample.level) part('.legend').innerHTML = legendOf(sample.level, look)
    else if (!solution)
      part('.legend').textContent = 'Draw a way from the dot to the arrow. Do not cross a wall.'
    const figures = part('.figures')
    figures.classList.toggle('turned', layout.isTurned)
    figures.style.gridTemplate = `repeat(${layout.rows}, minmax(0, 1fr)) / repeat(${layout.columns}, minmax(0, 1fr))`
    figures.append(...own.map((puzzle) => figure(puzzle, look, layout, captionOf(puzzle))))
    return sheet
  })
}
