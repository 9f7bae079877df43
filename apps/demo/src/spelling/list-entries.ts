import { CHOICE_COUNT } from '@retro/deadbolt'
import { type Entry, HEADING, isListItem, lineEntries } from './line-entries.js'
import { splitCells } from './split-cells.js'

const WORD_COLUMN = /^(?:(?:spelling )?words?(?: \d+)?|spellings?|mots?|wort|wörter|palabras?)$/i

/** The entries of each line, given what only the whole list shows: its title, its columns and what a space means. */
export function listEntries(lines: readonly string[]): Entry[][] {
  const trimmed = lines.map((line) => line.trim())
  const entries = trimmed.map(lineEntries)
  const markHeading = (index: number): void => {
    if (entries[index].length > 0) entries[index] = [{ text: trimmed[index], reason: HEADING }]
  }

  const header = headerIndex(lines, entries)
  const readColumns = header < 0 ? undefined : wordColumns(lines, header)
  if (readColumns) {
    for (const [index, line] of lines.entries()) {
      if (index <= header) markHeading(index)
      else entries[index] = readColumns(line).flatMap(lineEntries)
    }
  } else {
    for (let index = titleLineCount(trimmed, entries) - 1; index >= 0; index--) markHeading(index)
  }
  return splitAtSpaces(entries)
}

/** Which line names the columns, or -1. Under what could be words, only a row of capitalised names counts. */
function headerIndex(lines: readonly string[], entries: readonly Entry[][]): number {
  let wordsAbove = 0
  for (let index = 0; index < lines.length && wordsAbove < CHOICE_COUNT; index++) {
    const words = entries[index].filter((entry) => !entry.reason && !entry.text.includes(' '))
    const isRowOfNames = entries[index].length > 1 && words.every((entry) => /^"?\p{Lu}/u.test(entry.text))
    if ((wordsAbove === 0 || isRowOfNames) && entries[index].length > 0 && wordColumns(lines, index))
      return index
    wordsAbove += words.length
  }
  return -1
}

/** If this line names a table's columns, a function that picks a row's words out of the other cells. */
function wordColumns(lines: readonly string[], index: number): ((row: string) => string[]) | undefined {
  const separator = /[,;\t|]/.exec(lines[index])?.[0] ?? '\n'
  const names = splitCells(lines[index], separator)
  if (!names.some((name) => WORD_COLUMN.test(name))) return undefined
  const isWordColumn = names.map((name) => WORD_COLUMN.test(name))
  const read = (row: string): string[] =>
    splitCells(row, separator).filter((_, column) => isWordColumn[column])

  // "word" also opens a common spelling list: word, work, world, worm, worth.
  const next = lines.slice(index + 1, index + 2).flatMap(read)
  if (names.includes('word') && [...names, ...next].some((cell) => /^wor[^d]/.test(cell))) return undefined
  return names.length === 1 || next.length > 0 ? read : undefined
}

/** How many lines at the top are set apart from the list by its numbering, an underline, a gap or their shortness. */
function titleLineCount(lines: readonly string[], entries: readonly Entry[][]): number {
  const first = entries.findIndex((line) => line.length > 0)
  if (first < 0) return 0
  const firstItem = lines.findIndex(isListItem)
  const above = entries.slice(0, Math.max(0, firstItem)).flat()
  if (above.length < CHOICE_COUNT && lines.filter(isListItem).length >= CHOICE_COUNT) return firstItem
  if (entries[first].length > 1) return 0
  if (/^[-=_]{3,}$/.test(lines[first + 1] ?? '')) return first + 1
  const below = lines.slice(first + 1).find((line) => line !== '') ?? ''
  const isCapitalisedPhrase = /^\p{Lu}\S* /u.test(lines[first])
  const wordCount = (line: string): number => line.split(' ').length
  const isApart =
    lines[first + 1] === '' || (wordCount(lines[first]) < CHOICE_COUNT && wordCount(below) >= CHOICE_COUNT)
  return isCapitalisedPhrase && isApart && /^\p{Ll}/u.test(below) ? first + 1 : 0
}

/** Spaces separate words only in a list that is typed that way. Elsewhere "ice cream" is not two words to learn. */
function splitAtSpaces(lines: readonly Entry[][]): Entry[][] {
  const isSpaced = (entry: Entry): boolean => !entry.reason && entry.text.includes(' ')
  const isSingle = (entry: Entry): boolean => !entry.reason && !isSpaced(entry)
  const isRow = (line: readonly Entry[]): boolean => line.some(isSpaced) && !line.some(isSingle)
  const split = (entry: Entry): Entry[] =>
    isSpaced(entry)
      ? entry.text
          .split(' ')
          .filter((text) => /\p{L}/u.test(text))
          .map((text) => ({ text }))
      : [entry]

  const singles = lines.flat().filter(isSingle).length
  const rows = lines.filter(isRow)
  const spacesSeparate =
    singles < CHOICE_COUNT ? rows.flat().flatMap(split).length > singles : rows.length >= singles
  return lines.map((line) =>
    spacesSeparate && isRow(line)
      ? line.flatMap(split)
      : line.map((entry) => (isSpaced(entry) ? { ...entry, reason: 'more than one word' } : entry)),
  )
}
