import { recordingIn } from '@retro/rules'
import type { Question } from '../menus/confirm-screen.js'
import { BACK, MenuScreen } from '../menus/menu-screen.js'
import { isSoloHeist, raceItems } from '../online/index.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Line } from '../shell/sheet.js'
import type { Row, ScoreTable } from './score-table.js'

declare module '../shell/route.js' {
  interface Routes {
    row: { table: ScoreTable; row: Row }
  }
}

/** One row of a table, to watch, race, share, rename or delete. */
export class RowScreen extends MenuScreen {
  readonly name = 'row'
  readonly #table: ScoreTable
  readonly #row: Row

  constructor(host: Host, table: ScoreTable, row: Row) {
    super(host, `Number ${row.rank}`, 'cup')
    this.#table = table
    this.#row = row
  }

  protected override lines(): Line[] {
    return [
      { text: this.#row.name, tone: 'green' },
      { text: `${this.#row.score}`, big: true },
    ]
  }

  protected items(): MenuItem[] {
    const [table, row] = [this.#table, this.#row]
    const recording = row.data?.recording
    const question: Question = {
      heading: 'Delete this score?',
      lines: [
        ...this.lines(),
        { text: recording ? 'It will be gone, with its replay.' : 'It will be gone.' },
      ],
      no: 'NO, KEEP IT',
      yes: { label: 'YES, DELETE IT', activate: () => table.remove(row.id), route: { to: 'back', steps: 2 } },
    }
    const watch: MenuItem = {
      id: 'watch',
      label: 'WATCH REPLAY',
      route: { to: 'replay', recording, owner: row.name },
    }
    // An imported row may hold anything.
    const known = recordingIn(recording)
    const share: MenuItem[] =
      known && isSoloHeist(known)
        ? [{ id: 'share', label: 'SHARE', route: { to: 'result', recording: known } }]
        : []
    return [
      ...(recording ? [watch] : []),
      ...raceItems(row.name, known),
      ...share,
      { id: 'rename', label: 'RENAME', route: { to: 'rename', table, row } },
      { id: 'delete', label: 'DELETE', route: { to: 'confirm', question } },
      BACK,
    ]
  }
}
