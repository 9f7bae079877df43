import Papa from 'papaparse'
import { tidy, wordProblem } from './word-list.js'

const MAX_CHARACTERS = 2 ** 20
const MAX_ENTRIES = 5000
const SEPARATORS = ['\t', ';', ',']

/** A mark that can be typed is a bullet only before a space, so `-tion` keeps its hyphen. */
const MARKER =
  /^(?:[-–—*+>]+(?= |$)|[·•‣→\u25a0-\u27bf\ue000-\uf8ff]+|\[[ x]?\]|[(#]?\d+(?: ?[.):]| [–-](?= )|[–-]|(?= ))|\(?[a-z](?:\)|\.(?= ))) ?/i
const SENTENCE = /^\p{Lu}\S* .*[.!?]$/u
const TITLE = /\d|:$|^#|\bspellings\b|\b(?:spelling|word) (?:words|list|test)\b|(?: \S+){3}/i
const COLUMN_NAME = /^(?:Words?|WORDS?|Terms?|Spelling)$/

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

export function toEntry(cell: string): Entry {
  const text = tidy(cell).replace(MARKER, '')
  if (SENTENCE.test(text)) return { text, doubt: 'looks like a sentence' }
  return {
    text,
    doubt: TITLE.test(text) || COLUMN_NAME.test(text) ? 'looks like a title' : wordProblem(text),
  }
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
  return rows.flatMap((cells, row) =>
    cells.map((cell, column) => ({
      ...toEntry(cell),
      ...(hasNames && row <= head && { doubt: 'looks like a heading' }),
      column,
    })),
  )
}

function lineEntries(line: string): Entry[] {
  const whole = toEntry(line)
  if (SENTENCE.test(whole.text) || whole.text.endsWith(':')) return [whole]
  return SEPARATORS.reduce((cells, by) => cells.flatMap((cell) => cut(cell, by).flat()), [line]).map(toEntry)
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
  return withinLimit(
    (tableEntries(lines.join('\n')) ?? lines.flatMap(lineEntries)).filter(({ text }) => text),
  )
}
