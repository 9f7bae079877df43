import Papa from 'papaparse'
import { checkRowCount } from './map-rows.js'

/** The most rows that a spreadsheet saves, blank ones included, and the one after its last line break. */
const MAX_LINES = 1_048_577
/** The most columns that Excel has. */
const MAX_COLUMNS = 16_384
/** The rarest in text first, since the first wins a tie. */
const SEPARATORS = ['\t', ';', ',']
/** Excel's way of naming the separator. */
const SEPARATOR_LINE = /^"?sep=(.).*\n/i

/** A row that is not blank. */
export interface SheetRow {
  /** As the spreadsheet shows it, from 1. */
  number: number
  /** Trimmed, and with no empty one at the end. */
  cells: string[]
}

/** The one that splits most of the first rows. */
function separatorOf(text: string): string {
  const start = text.slice(0, 10_000)
  const counts = SEPARATORS.map(
    (delimiter) => Papa.parse<string[]>(start, { delimiter }).data.filter((cells) => cells.length > 1).length,
  )
  return SEPARATORS[counts.indexOf(Math.max(...counts))]
}

/** Papa Parse leaves the quotes on a cell that was typed after a space. */
const tidy = (cell: string): string => (cell[0] === ' ' ? cell.replace(/^ +"(.*)" *$/, '$1') : cell).trim()

/** Cuts CSV or TSV into rows of cells. */
export function parseSheet(file: string): { rows: SheetRow[]; separator: string } {
  const lines = file.replace(/\r\n?/g, '\n')
  const separator = SEPARATOR_LINE.exec(lines)?.[1] ?? separatorOf(lines)
  const { data, errors } = Papa.parse<string[]>(lines.replace(SEPARATOR_LINE, ''), {
    delimiter: separator,
    newline: '\n',
    preview: MAX_LINES + 1,
  })
  checkRowCount(data.length, MAX_LINES)
  if (errors.length > 0)
    throw new RangeError(`row ${(errors[0].row ?? 0) + 1}: a quotation mark is out of place`)

  const rows: SheetRow[] = []
  for (const [index, row] of data.entries()) {
    if (row.length > MAX_COLUMNS) throw new RangeError(`row ${index + 1}: there are more than 16,384 cells`)
    const cells = row.map(tidy)
    while (cells.at(-1) === '') cells.pop()
    if (cells.length > 0) rows.push({ number: index + 1, cells })
  }
  return { rows, separator }
}
