import { TICK_MS } from '@retro/deadbolt'
import { Countdown } from '@retro/timer'
import type { Frame } from '../platform/controls/press.js'
import type { Row, ScoreTable } from '../platform/storage/score-table.js'
import { savingWarning, scoreTable } from '../view/sheet/score-table.js'
import type { Line, Sheet } from '../view/sheet/sheet.js'
import { Menu, type MenuItem } from './parts/menu.js'
import { handleOrLeave } from './parts/shortcuts.js'
import { describeRows, describeSaving } from './parts/summaries.js'
import type { Route } from './router.js'
import type { Host, Screen } from './shell/screen.js'

const IDLE_MS = 45_000

/** A table to browse, and to watch replays from. */
export class ScoresScreen implements Screen {
  readonly name = 'scores'
  readonly menu: Menu
  table: ScoreTable
  readonly #host: Host
  readonly #idleClock = new Countdown({ duration: IDLE_MS })

  constructor(host: Host) {
    this.#host = host
    this.table = host.services.table
    this.menu = new Menu(host, () => [...this.#replayItems(), ...this.#actions()], 'other')
  }

  get summary(): string {
    return `${describeSaving(this.table)}${this.menu.summary} ${describeRows(this.table)}`
  }

  tick(frame: Frame): Route | undefined {
    if (frame.presses.length > 0) this.#idleClock.reset()
    this.#idleClock.update(TICK_MS)
    return this.#idleClock.remaining === 0 ? { to: 'title' } : handleOrLeave(frame, this.menu)
  }

  sheet(): Sheet {
    const { table, menu } = this
    const hint: Line[] =
      this.#replayItems().length > 0 ? [{ text: 'PICK A GREEN ROW TO WATCH', tone: 'dim' }] : []
    return {
      covers: 'page',
      heading: { text: table.title },
      lines: [...hint, ...savingWarning(table)],
      tables: [
        scoreTable(table, ({ id, data }) =>
          data?.recording ? { item: `row ${id}`, tone: 'green' } : undefined,
        ),
      ],
      menu,
    }
  }

  #actions(): MenuItem[] {
    const host = this.#host
    const { table, shelf, files } = host.services
    const other = this.table === table ? shelf.table : table
    const showOther = (): void => {
      this.table = other
    }
    return [
      {
        id: 'other',
        label: other === table ? 'DEADBOLT TABLE' : 'CODE TABLE',
        activate: showOther,
        adjust: showOther,
      },
      { id: 'open', label: 'OPEN A REPLAY', activate: () => files.choose((file) => host.watchFile(file)) },
      { id: 'leave', label: 'TITLE SCREEN', route: { to: 'title' } },
    ]
  }

  #replayItems(): MenuItem[] {
    const toItem = ({ id, name, score, data }: Row): MenuItem => ({
      id: `row ${id}`,
      label: `Watch ${name}, ${score}`,
      route: { to: 'replay', recording: data?.recording },
    })
    return this.table.rows.filter(({ data }) => data?.recording).map(toItem)
  }
}
