import type { ScoreTable } from '../platform/storage/score-table.js'
import type { MenuItem } from './parts/menu.js'
import { BACK, MenuScreen } from './parts/menu-screen.js'
import type { Host } from './shell/screen.js'

/** A choice of score tables, each with its number of rows. */
export class TablesScreen extends MenuScreen {
  readonly name = 'tables'
  readonly #tables: readonly ScoreTable[]

  constructor(host: Host, tables: readonly ScoreTable[]) {
    super(host, 'Other tables')
    this.#tables = tables
  }

  protected items(): MenuItem[] {
    const toItem = (table: ScoreTable): MenuItem => ({
      id: table.id,
      label: table.title,
      value: `${table.played.length}`,
      route: { to: 'table', table },
    })
    return [...this.#tables.map(toItem), BACK]
  }
}
