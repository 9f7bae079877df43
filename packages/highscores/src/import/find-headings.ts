import { isScoreKey } from './layout.js'
import { isNumeric, isWord } from './numbers.js'
import type { SheetRow } from './parse-sheet.js'

const MAX_TITLE_ROWS = 100

/** A sheet without its titles. */
interface Table {
  headings: SheetRow
  body: SheetRow[]
}

const filled = ({ cells }: SheetRow): string[] => cells.filter((cell) => cell !== '')

const ambiguous = (): Error =>
  new RangeError('the columns are ambiguous, so add a first row that names them, such as "name" and "score"')

/** The rows after any titles: lone words, each a `#` comment or above a blank row. */
function withoutTitles(rows: SheetRow[]): SheetRow[] {
  let start = 0
  for (const [index, row] of rows.entries()) {
    if (filled(row).length > 1 || row.cells.some(isNumeric)) break
    if (row.cells[0].startsWith('#') || rows[index + 1]?.number > row.number + 1) start = index + 1
  }
  return rows.slice(start)
}

/** Headings for rows that have none: a name and a score either way round, or rank, name, score and wave. */
function impliedHeadings(body: SheetRow[], separator: string): string[] {
  const words: number[] = []
  for (const { cells } of body) {
    for (const [place, cell] of cells.entries()) {
      if (cell !== '') words[place] = (words[place] ?? 0) + Number(isWord(cell))
    }
  }
  const columns = Object.keys(words).map(Number)
  const countsRows = body.every(({ cells }, index) => Number(cells[columns[0]]) === index + 1)
  const isRanked = columns.length > 2 && countsRows
  const [first, second, third] = isRanked ? columns.slice(1) : columns
  const headings: string[] = Array(words.length).fill('')
  if (isRanked) headings[columns[0]] = 'rank'

  // "Player 2 900" may be a name and a score, and "1. cat" is a line of a list.
  if (separator === ' ' && (third !== undefined || (countsRows && !isRanked))) throw ambiguous()
  // "ADA,3,500" may be one number.
  const isSplit = ({ cells }: SheetRow): boolean =>
    /^\d{1,3},\d{3}$/.test(cells[second] + separator + cells[third])
  if (second === undefined) return Object.assign(headings, { [first]: 'score' })
  if (third === undefined && words[first] < words[second])
    return Object.assign(headings, { [first]: 'score', [second]: 'name' })
  if (words[first] > words[second] && !body.some(isSplit)) {
    return Object.assign(
      headings,
      { [first]: 'name', [second]: 'score' },
      words[third] === 0 && { [third]: 'wave' },
    )
  }
  throw ambiguous()
}

function isHeadings(row: SheetRow, next = row): boolean {
  // A lone "High score" above wider rows is a title.
  const isTitle = filled(row).length === 1 && filled(next).length > 1
  return !isTitle && row.cells.some(isScoreKey) && !row.cells.some(isNumeric)
}

/** Finds the row that names the columns, or else works out what it would say. */
export function findHeadings(rows: SheetRow[], separator: string): Table {
  const index = rows.slice(0, MAX_TITLE_ROWS).findIndex((row, at) => isHeadings(row, rows[at + 1]))
  if (index >= 0) {
    const column = rows[index].cells.findIndex(isScoreKey)
    const stray = rows.slice(0, index).find(({ cells }) => isNumeric(cells[column]))
    if (stray) throw new RangeError(`row ${stray.number}: there is a score above the headings`)
    return { headings: rows[index], body: rows.slice(index + 1) }
  }
  if (!rows.some(({ cells }) => cells.some(isNumeric)))
    throw new RangeError('the file is neither JSON nor a sheet with scores')

  const body = withoutTitles(rows)
  if (filled(body[0]).length > 1 && !body[0].cells.some(isNumeric))
    return { headings: body[0], body: body.slice(1) }
  return { headings: { number: body[0].number, cells: impliedHeadings(body, separator) }, body }
}
