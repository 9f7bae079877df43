import type { ReadOnly } from '../render/read-only.js'
import type { Line, Table, TableRow } from '../shell/sheet.js'
import { waveOf } from './score-rows.js'
import type { Row, ScoreTable } from './score-table.js'

/** `dress` can colour a row, or make it a menu item. */
export function sheetTable(
  { rows, waveName }: Pick<ReadOnly<ScoreTable>, 'rows' | 'waveName'>,
  dress: (row: ReadOnly<Row>) => Partial<TableRow> | undefined,
): Table {
  const widest = Math.max(5, ...rows.map(({ score }) => `${score}`.length))
  return {
    widths: [`${rows.at(-1)?.rank ?? 1}`.length, 0, Math.min(8, widest), waveName.length],
    rows: [
      { cells: ['', 'NAME', 'SCORE', waveName], tone: 'dim' },
      ...rows.map(
        (row): TableRow => ({
          cells: [`${row.rank}`, row.name, `${row.score}`, waveOf(row)],
          tone: row.isDefault ? 'dim' : 'white',
          ...dress(row),
        }),
      ),
    ],
  }
}

export function savingWarning({ canSave, isRetrying }: ReadOnly<ScoreTable>): Line[] {
  if (isRetrying) return [{ text: 'NOT SAVED YET: TRYING AGAIN', tone: 'gold' }]
  return canSave ? [] : [{ text: 'SCORES ARE NOT SAVED HERE', tone: 'red' }]
}
