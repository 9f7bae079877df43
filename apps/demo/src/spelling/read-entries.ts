import { CHOICE_COUNT } from '@retro/rules'
import Papa from 'papaparse'
import { withoutMarkers } from './markers.js'
import { tidy, wordProblem } from './word-list.js'

const MAX_CHARACTERS = 2 ** 20
const MAX_ENTRIES = 5000
const SEPARATORS = ['\t', ';', ',']

const SENTENCE = /^\p{Lu}\S* .*[.!?]$/u
const STRAY_MARKER = /^(?:\(?\d+[.):](?!\d)|\(?\p{L}\)|\(?[ivx]+[.)] )/u
const TITLES = [
  /^[#`]|\D\d|:(?: |$)|__|(?: \S+){3}/,
  /\bspellings\b|\b(?:spelling|word) (?:words?|lists?|test)\b/i,
  /^(?:year|week|term|class|grade|unit|lesson|list|group|level) (?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z])\b/i,
  /^\p{Lu}.* (?:Words|WORDS|Term|TERM)$/u,
  /^(?:Words?|WORDS?|Terms?|Spelling|SPELLING)$/,
]

/** A line or a cell, for the teacher to tick or not. */
export interface Entry {
  text: string
  /** Why it starts unticked. */
  doubt?: string
  /** In a table, from 0. */
  column?: number
}

function cut(text: string, delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', skipEmptyLines: 'greedy' })
  // A stray quotation mark would swallow the lines after it.
  return errors.length === 0 ? data : Papa.parse<string[]>(text, { delimiter, fastMode: true }).data
}

function doubtAbout(text: string): string | undefined {
  if (SENTENCE.test(text)) return 'looks like a sentence'
  if (STRAY_MARKER.test(text)) return 'is numbered out of turn'
  return TITLES.some((title) => title.test(text)) ? 'looks like a title' : wordProblem(text)
}

/** One for each cell, which is empty if the cell held only a number or a bullet. */
export function toEntries(cells: readonly string[], columns?: readonly number[]): Entry[] {
  return withoutMarkers(cells.map(tidy), columns).map((text) => ({ text, doubt: doubtAbout(text) }))
}

/** Text is a table if one separator cuts most of its lines, and at least two, into cells. */
function tableEntries(text: string): Entry[] | undefined {
  const rows = SEPARATORS.map((separator) => cut(text, separator)).find((rows) => {
    const wide = rows.filter((cells) => cells.length > 1).length
    return wide > 1 && wide > rows.length / 2
  })
  if (!rows) return undefined
  const head = rows.findIndex((cells) => cells.filter(tidy).length > 1)
  const names = rows[head]?.map(tidy).filter(Boolean) ?? []
  const hasNames =
    names.some((name) => /^(?:word|term)s?$/.test(name)) || names.every((name) => /^[\p{Lu}#]/u.test(name))
  // A few lines of words, as no column of them would make a list. A spreadsheet puts no space after a comma.
  const isTyped = !text.includes('\t') && (!hasNames || rows[head]?.[1].startsWith(' '))
  if (isTyped && rows.length < CHOICE_COUNT) return undefined

  const hasTotal = /^totals?,+\d/i.test(`${rows.at(-1)}`)
  const cells = withinLimit(
    rows
      .flatMap((cells, row) => cells.map((cell, column) => ({ cell, row, column })))
      .filter(({ cell }) => cell),
  )
  const entries = toEntries(
    cells.map(({ cell }) => cell),
    cells.map(({ column }) => column),
  )
  return cells.map(({ row, column }, index) => ({
    ...entries[index],
    ...((row < head || (hasNames && row === head)) && { doubt: 'looks like a heading' }),
    ...(row === rows.length - 1 && hasTotal && { doubt: 'looks like a total' }),
    column,
  }))
}

function cellsOf(line: string): string[] {
  // With its number or bullet, a sentence would not start with a capital.
  const whole = tidy(line).replace(/^\P{L}+/u, '')
  if (SENTENCE.test(whole) || whole.endsWith(':')) return [line]
  return SEPARATORS.reduce((cells, by) => cells.flatMap((cell) => cut(cell, by).flat()), [line])
}

function withinLimit<Item>(items: Item[]): Item[] {
  if (items.length > MAX_ENTRIES) throw new Error('The list has over 5,000 entries. Use a shorter one.')
  return items
}

/** Every line or cell of the text, less its number or bullet. Throws, in words for the teacher, if there are too many. */
export function readEntries(given: string): Entry[] {
  if (given.length > MAX_CHARACTERS) throw new Error('The list is over 1 MB. Use a shorter one.')
  const text = given.replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, '\n').replace(/^sep=.\n/i, '')
  const lines = withinLimit(text.split('\n').filter((line) => /[^\s,;]/.test(line)))
  const entries =
    tableEntries(lines.join('\n')) ?? toEntries(withinLimit(lines.flatMap(cellsOf).filter(Boolean)))
  return entries.filter(({ text }) => text)
}
