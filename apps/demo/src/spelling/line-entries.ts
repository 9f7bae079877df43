import { splitCells } from './split-cells.js'

/** A piece of a line that should be a word, or with a `reason`, a piece that is known not to be one. */
export interface Entry {
  text: string
  reason?: string
}

/** The reason given for a title or a column's name. */
export const HEADING = 'looks like a heading'

const BULLET = /[-–—*+>·•‣⁃→\u25a0-\u27bf\ue000-\uf8ff]+|\[[ x]?\]|o\t/.source
const NUMBER = /[(#]?\d+(?: ?[.):\-–](?!\d)|(?=\s))|\(?(?:[a-z]|[ivx]{2,5})(?:\)|\.(?=\s))/.source
const MARKER = new RegExp(`^(?:(?:${BULLET}|${NUMBER})\\s*){1,3}`, 'i')
const LATER_NUMBER = /\s\(?\d{1,3}(?:[.)] ?| )(?=\p{L})/gu
const TITLE =
  /^(?:spellings|vocabulary)$|\b(?:spelling|word|vocabulary) (?:words|lists?|test|homework)\b|\b(?:\S{1,20}['’]s|my|our|weekly) (?:spellings?|words)\b|\b(?:spellings|words) (?:for|to|of)\b/i
/** What follows the colon in "Week 3: Silent letters". */
const TOPIC = /^\p{Lu}\p{L}*(?: \p{L}+){0,2}$/u
const DATE = /^\w+day,? (?:\w+ )?\d/

/** Whether a line starts with a bullet or a number. */
export function isListItem(line: string): boolean {
  return MARKER.test(line) && /\p{L}/u.test(line)
}

/** Takes one trimmed line apart, dropping its bullets, numbers and separators. */
export function lineEntries(line: string): Entry[] {
  if (line === '') return []
  if (/^\p{L}+$/u.test(line) && !isTitle(line)) return [{ text: line }]
  const cells = filledCells(line)
  // A spreadsheet pads a row with separators, and quotes a cell that has some of its own.
  const whole = cells.length === 1 ? cells[0] : line
  if (cells.length === 0) return []
  if (!/\p{L}/u.test(whole)) return [{ text: whole, reason: 'has no letters' }]
  if (/^#(?!\d)|^sep=|:$/.test(whole) || DATE.test(whole)) return [{ text: whole, reason: HEADING }]

  const unmarked = whole.replace(MARKER, '')
  const text = /^\(?\d/.test(whole) ? unmarked.replace(LATER_NUMBER, ',') : unmarked
  const parts = text.split(/: ?| [-–—=] /)
  if (parts.length === 1 || /[,;\t]/.test(parts[0])) return cellEntries(text)

  // Either "Week 1: cat, dog" or "cat - a small animal".
  const label = parts[0].trim()
  const rest = text.slice(parts[0].length).replace(/^: ?|^ . /, '')
  if (isTitle(label) && TOPIC.test(rest)) return [{ text, reason: HEADING }]
  const listed = cellEntries(rest)
  const isList = listed.length > 1 && listed.every((entry) => !entry.text.includes(' '))
  if (isList && !text.includes(':') && parts.length > 2) return cellEntries(parts.join(','))
  if (isList || isTitle(label) || /^words$/i.test(label)) return [{ text: label, reason: HEADING }, ...listed]
  if (/^(?:name|date|class|teacher)$/i.test(label) && text.includes(':')) return [{ text, reason: HEADING }]
  return [...cellEntries(label), { text: rest, reason: 'looks like a note' }]
}

function filledCells(line: string): string[] {
  return splitCells(line, ',;\t|').filter((cell) => cell !== '')
}

function cellEntries(text: string): Entry[] {
  const cells = filledCells(text.replace(/ [-–—•·/] /g, ','))
  // "cat, dog and fish"
  const lastTwo = cells.length > 1 && /^(?:(\S+) )?(?:and|&) (\S+)$/.exec(cells[cells.length - 1])
  if (lastTwo) cells.splice(-1, 1, lastTwo[1] ?? '', lastTwo[2])

  return cells.flatMap((marked): Entry[] => {
    const cell = marked.replace(MARKER, '')
    if (!/\p{L}/u.test(cell)) return []
    const noted = /^(\S+) (\([^()]*\))$/.exec(cell)
    if (noted) return [{ text: noted[1] }, { text: noted[2], reason: 'looks like a note' }]
    if (isTitle(cell)) return [{ text: cell, reason: HEADING }]
    if (/^\p{Lu}\S* .*[.!?]$/u.test(cell)) return [{ text: cell, reason: 'looks like a sentence' }]
    if (/^[\p{L}'’/-]+$/u.test(cell))
      return cell
        .split('/')
        .filter((word) => /\p{L}/u.test(word))
        .map((word) => ({ text: word }))
    return [{ text: cell }]
  })
}

/** A number beside a word, as in "Week 12", marks a title in any language. */
function isTitle(text: string): boolean {
  return TITLE.test(text) || (text.includes(' ') && /(?:^| )\d/.test(text))
}
