import type { ImportedScore } from '../common/types.js'
import { findHeadings } from './find-headings.js'
import { layoutOf } from './layout.js'
import { mapRows } from './map-rows.js'
import { type DecimalMark, numberIfExact, spell } from './numbers.js'
import { parseSheet, type SheetRow } from './parse-sheet.js'
import { checkNotGarbled, readRow } from './read-row.js'

const numberOf = ({ number }: SheetRow): number => number

/** "Wave" and "WAVE" become `data.wave`, and "maxCombo" stays as it is. */
function keyOf(heading: string, place: number): string {
  return /[a-z][A-Z]/.test(heading) ? heading : heading.toLowerCase() || `column ${place + 1}`
}

/** The decimal mark that a column of scores shows, if it shows one. */
function markOf(scores: string[], separator: string): DecimalMark | undefined {
  const marked = scores.filter((score) => /[.,]/.test(score))
  const marks = (['.', ','] as const).filter((mark) => marked.every((score) => spell(score, mark)))
  if (marks.length === 1) return marks[0]
  // A spreadsheet that writes 900 does not write 3.5 as 3.500. Semicolons go with a decimal comma.
  const [mark, round] = separator === ';' ? ([',', /\.\d\d0$/] as const) : (['.', /,\d\d0$/] as const)
  const showsThousands = marked.length < scores.length && marked.some((score) => round.test(score))
  return showsThousands && marks.includes(mark) ? mark : undefined
}

function endsInTotal(scores: ImportedScore[]): boolean {
  if (!/^((grand )?totals?|sum):?$/i.test(scores.at(-1)?.name ?? '')) return false
  const [total, ...others] = scores.map(({ score }) => score).reverse()
  return Math.abs(others.reduce((left, score) => left - score, total)) < 1
}

/** Reads the scores in lines of cells: CSV, TSV, or text with pipes or spaces between them. */
export function readSheet(text: string): ImportedScore[] {
  const { rows, separator } = parseSheet(text)
  if (text.includes('\ufffd')) mapRows(rows, ({ cells }) => checkNotGarbled(cells.join()), numberOf)
  const { headings, body } = findHeadings(rows, separator)
  const [layout] = mapRows([headings], ({ cells }) => layoutOf(cells.map(keyOf)), numberOf)
  const mark = markOf(
    body.map(({ cells }) => cells[layout.score] ?? ''),
    separator,
  )

  const toValue = (cell: string, place: number): unknown => {
    if (cell === '') return undefined
    return layout.dataKeys[place] === undefined ? cell : numberIfExact(cell)
  }
  const read = ({ cells }: SheetRow): ImportedScore => {
    if (cells.length > headings.cells.length) throw new RangeError('there are more cells than headings')
    if (separator === ' ' && cells.length < headings.cells.length)
      throw new RangeError('a cell is missing, and spaces do not show which')
    return readRow(cells.map(toValue), layout, mark)
  }
  const scores = mapRows(body, read, numberOf)
  if (endsInTotal(scores)) throw new RangeError(`row ${body.at(-1)?.number}: this is a total, so delete it`)
  return scores
}
