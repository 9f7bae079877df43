import { BACK, MenuScreen } from '../menus/menu-screen.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { ScoreTable } from './score-table.js'

declare module '../shell/route.js' {
  interface Routes {
    tables: { tables: ScoreTable[] }
  }
}

/** A choice of score tables, each with its number of rows. */
export class TablesScreen extends MenuScreen {
  readonly name = 'tables'
  readonly #tables: readonly ScoreTable[]

  constructor(host: Host, tables: readonly ScoreTable[]) {
    super(host, 'Other tables', 'cup')
    this.#tables = tables
  }

  protected items(): MenuItem[] {
    const toItem = (table: ScoreTable): MenuItem => ({
      id: table.id,
      label: table.title,
      icon: 'cup',
      value: `${table.played.length}`,
      route: { to: 'table', table },
    })
    return [...this.#tables.map(toItem), BACK]
  }
}
