import { BACK, MenuScreen } from '../menus/menu-screen.js'
import type { ReadOnly } from '../render/read-only.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Line, Sheet, TableRow } from '../shell/sheet.js'
import type { Row, ScoreTable } from './score-table.js'
import { savingWarning, sheetTable } from './sheet-table.js'
import { describeRows, describeSaving } from './summaries.js'

declare module '../shell/route.js' {
  interface Routes {
    table: { table: ScoreTable }
  }
}

/** A table to browse. Each row that a player made can be picked, those below the best eight too. */
export class TableScreen extends MenuScreen {
  readonly name = 'scores'
  readonly table: ScoreTable

  constructor(host: Host, table: ScoreTable) {
    super(host, table.title)
    this.table = table
  }

  override get summary(): string {
    return `${describeSaving(this.table)}${this.menu.summary} ${describeRows(this.table)}`
  }

  override sheet(): Sheet {
    const { table } = this
    const rows = [...new Set([...table.rows, ...table.played])]
    const dress = ({ id, data, isDefault }: ReadOnly<Row>): Partial<TableRow> | undefined =>
      isDefault ? undefined : { item: `row ${id}`, tone: data?.recording ? 'green' : 'white' }
    return {
      ...super.sheet(),
      heading: { text: table.title },
      tables: rows.length > 0 ? [sheetTable({ rows, waveName: table.waveName }, dress)] : [],
    }
  }

  protected override lines(): Line[] {
    const { played, rows } = this.table
    const hint = played.some(({ data }) => data?.recording)
      ? 'PICK A ROW TO WATCH OR EDIT'
      : 'PICK A ROW TO EDIT IT'
    const lines: Line[] = played.length > 0 ? [{ text: hint, tone: 'dim' }] : []
    return [...(rows.length > 0 ? lines : [{ text: 'NO SCORES YET' }]), ...savingWarning(this.table)]
  }

  protected items(): MenuItem[] {
    const { table } = this
    const toItem = (row: Row): MenuItem => ({
      id: `row ${row.id}`,
      label: `${row.name}, ${row.score}`,
      route: { to: 'row', table, row },
    })
    return [...table.played.map(toItem), ...this.actions()]
  }

  protected actions(): MenuItem[] {
    return [BACK]
  }
}
