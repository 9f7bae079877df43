import { TICK_MS } from '@retro/rules'
import { Countdown } from '@retro/timer'
import type { Frame } from '../input/press.js'
import { handleOrLeave } from '../menus/shortcuts.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Route } from '../shell/route.js'
import type { ScoreTable } from './score-table.js'
import { TableScreen } from './table-screen.js'

interface Needs {
  everyTable(): Promise<ScoreTable[]>
  /** Shown before the way back to the title. */
  moreItems: MenuItem[]
  /** Today, where there is an online board. */
  boardDay?(): number
}

const IDLE_MS = 45_000

/** The chosen mode's table, one step from the title, and the way to every other. */
export class HighScoresScreen extends TableScreen {
  readonly #needs: Needs
  readonly #idleClock = new Countdown({ duration: IDLE_MS })

  constructor(host: Host, table: ScoreTable, needs: Needs) {
    super(host, table)
    this.#needs = needs
  }

  override tick(frame: Frame): Route | undefined {
    if (frame.presses.length > 0) this.#idleClock.reset()
    this.#idleClock.update(TICK_MS)
    return this.#idleClock.remaining === 0 ? { to: 'title' } : handleOrLeave(frame, this.menu)
  }

  protected override actions(): MenuItem[] {
    const { host } = this
    const { everyTable, moreItems, boardDay } = this.#needs
    const showOthers = async (): Promise<void> =>
      host.go({ to: 'tables', tables: (await everyTable()).filter((table) => table !== this.table) }, this)
    const board: MenuItem[] = boardDay
      ? [
          {
            id: 'board',
            label: 'ONLINE BOARD',
            route: { to: 'board', place: { period: 'day', day: boardDay() } },
          },
        ]
      : []
    return [
      ...board,
      { id: 'other', label: 'OTHER TABLES', activate: showOthers },
      ...moreItems,
      { id: 'leave', label: 'TITLE SCREEN', route: { to: 'title' } },
    ]
  }
}
