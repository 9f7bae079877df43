import Papa from 'papaparse'
import { isScoreKey } from './layout.js'
import { checkRowCount } from './map-rows.js'
import { isNumeric } from './numbers.js'
import { isSpacedRow, splitAtSpaces } from './split-at-spaces.js'

/** The most rows that a spreadsheet saves, blank ones included, and the one after its last line break. */
const MAX_LINES = 1_048_577
/** The most columns that Excel has. */
const MAX_COLUMNS = 16_384
/** The rarest in text first, since the first wins a tie. */
const SEPARATORS = ['\t', ';', '|', ',']
/** What Markdown draws under a table's headings. */
const RULE = /^:?-+:?$/
/** Excel's way of naming the separator. */
const SEPARATOR_LINE = /^"?sep=(.).*\n/i

/** A row that is not blank. */
export interface SheetRow {
  /** As the spreadsheet shows it, from 1. */
  number: number
  /** Trimmed, and with no empty one at the end. */
  cells: string[]
}

/** Papa Parse leaves the quotes on a cell that was typed after a space. */
const tidy = (cell: string): string => (cell[0] === ' ' ? cell.replace(/^ +"(.*)" *$/, '$1') : cell).trim()

const isScoreCell = (cell: string): boolean => isNumeric(tidy(cell)) || isScoreKey(tidy(cell))

/** The one that splits most of the first rows. A space is the last resort, as names have them. */
function separatorOf(text: string): string {
  const split = (delimiter: string): string[][] =>
    Papa.parse<string[]>(text.slice(0, 10_000), { delimiter }).data.filter((cells) => cells.length > 1)
  // A pipe may be part of a name, as in "TEAM|Ada,3500".
  const counts = SEPARATORS.map(split).map((rows, at) =>
    SEPARATORS[at] !== '|' || rows.flat().some(isScoreCell) ? rows.length : 0,
  )
  const most = Math.max(...counts)
  const lastLine = text.slice(text.trimEnd().lastIndexOf('\n') + 1)
  return most === 0 && isSpacedRow(lastLine) ? ' ' : SEPARATORS[counts.indexOf(most)]
}

function cut(text: string, separator: string): string[][] {
  if (separator === ' ') return text.split('\n', MAX_LINES + 1).map((line) => splitAtSpaces(line.trim()))
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: '\n',
    preview: MAX_LINES + 1,
  })
  if (errors.length > 0)
    throw new RangeError(`row ${(errors[0].row ?? 0) + 1}: a quotation mark is out of place`)
  return data
}

const isRule = (cells: string[]): boolean =>
  cells.length > 1 && cells.every((cell) => !cell || RULE.test(cell))

/** Cuts a sheet into rows of cells. */
export function parseSheet(file: string): { rows: SheetRow[]; separator: string } {
  const lines = file.replace(/\r\n?/g, '\n')
  const separator = SEPARATOR_LINE.exec(lines)?.[1] ?? separatorOf(lines)
  const data = cut(lines.replace(SEPARATOR_LINE, ''), separator)
  checkRowCount(data.length, MAX_LINES)

  const rows: SheetRow[] = []
  for (const [index, row] of data.entries()) {
    if (row.length > MAX_COLUMNS) throw new RangeError(`row ${index + 1}: there are more than 16,384 cells`)
    const cells = row.map(tidy)
    while (cells.at(-1) === '') cells.pop()
    if (cells.length > 0 && !(separator === '|' && isRule(cells))) rows.push({ number: index + 1, cells })
  }
  return { rows, separator }
}
