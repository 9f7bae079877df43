import { element } from '@retro/page'
import { meets } from '../difficulty.js'
import {
  CHOICES,
  type Change,
  type Kind,
  LENGTHS,
  RANGES,
  randomSeed,
  type Settings,
  toKind,
} from '../settings.js'
import { choosePuzzles, type PuzzleSet } from './choose-puzzles.js'
import { extentOf, LEAST_CELL_MM, layOut } from './layout.js'
import { sheets } from './sheets.js'

const difficultiesOf = ({ puzzles }: PuzzleSet): number[] =>
  puzzles.map(({ sample }) => sample.measures.difficulty)

function outcomeOf(set: PuzzleSet): string {
  const { puzzles, perPage } = set
  const range = new Set([Math.min, Math.max].map((end) => end(...difficultiesOf(set)).toFixed(2)))
  const { cellMm } = layOut(extentOf(puzzles[0].sample), perPage)
  const pages = Math.ceil(puzzles.length / perPage)
  return (
    `Difficulty ${[...range].join(' to ')}, ${Math.min(perPage, puzzles.length)} to a page, with cells of ` +
    `${cellMm.toFixed(1)} mm. The solutions begin on page ${pages + 1}.`
  )
}

function shortfallOf(set: PuzzleSet): string {
  const { target, isResized } = set
  const missed = difficultiesOf(set).filter((difficulty) => !meets(difficulty, target))
  const notes = isResized
    ? [`The one under Maze is too large for cells of ${LEAST_CELL_MM} mm, so it is left out.`]
    : []
  if (missed.length > 0) {
    const reason = missed[0] < target ? 'nothing harder fits a page' : 'nothing easier was found'
    notes.push(
      `Difficulty ${target.toFixed(2)} is not met by ${missed.length} of them: with these settings, ${reason}.`,
    )
  }
  return notes.join(' ')
}

function menu(id: string, choices: readonly unknown[], choose: (value: string) => void): HTMLSelectElement {
  const select = element(id, HTMLSelectElement)
  select.append(...choices.map((choice) => new Option(String(choice))))
  select.onchange = () => choose(select.value)
  return select
}

/** Wires up the printable pages, and returns the function that shows given settings. */
export function puzzlesView(change: Change): (settings: Settings) => void {
  let current: Settings
  let made: { from: string; set: PuzzleSet | string } | undefined

  const menus = {
    kind: menu('shape', CHOICES.kind, (kind) => change(toKind(current, kind as Kind))),
    difficulty: menu('difficulty', CHOICES.difficulty, (value) =>
      change({ difficulty: value as Settings['difficulty'] }),
    ),
    perPage: menu('perPage', CHOICES.perPage, (value) =>
      change({ perPage: Number(value) as Settings['perPage'] }),
    ),
  }
  const title = Object.assign(element('title', HTMLInputElement), { maxLength: LENGTHS.title })
  title.oninput = () => change({ title: title.value })
  const count = Object.assign(element('count', HTMLInputElement), RANGES.count)
  count.oninput = () => count.validity.valid && change({ count: count.valueAsNumber })
  count.onchange = () => count.reportValidity()
  element('other-puzzles', HTMLElement).onclick = () => change({ seed: randomSeed() })
  element('print', HTMLElement).onclick = () => print()

  return (settings) => {
    current = settings
    for (const name of ['kind', 'difficulty', 'perPage'] as const) menus[name].value = String(settings[name])
    // Writing the same text back would end an input method's half-typed word.
    if (title.value !== settings.title) title.value = settings.title
    count.valueAsNumber = settings.count

    const from = JSON.stringify({ ...settings, title: undefined })
    if (made?.from !== from) made = { from, set: choosePuzzles(settings) }
    const { set } = made
    const failed = typeof set === 'string'
    element('outcome', HTMLElement).textContent = failed ? '' : outcomeOf(set)
    element('shortfall', HTMLElement).textContent = failed ? set : shortfallOf(set)
    element('print', HTMLButtonElement).disabled = failed
    element('puzzles', HTMLElement).replaceChildren(...(failed ? [] : sheets(set, settings, false)))
    element('solutions', HTMLElement).replaceChildren(...(failed ? [] : sheets(set, settings, true)))
  }
}
