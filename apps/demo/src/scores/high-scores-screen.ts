import { TICK_MS } from '@retro/rules'
import { Countdown } from '@retro/timer'
import { openFileItem } from '../backup/opener.js'
import type { Frame } from '../input/press.js'
import type { MenuItem } from '../menus/menu.js'
import { handleOrLeave } from '../menus/shortcuts.js'
import type { Route } from '../routes.js'
import { chosenTable, everyTable } from '../services.js'
import type { Host } from '../shell/screen.js'
import { TableScreen } from './table-screen.js'

const IDLE_MS = 45_000

/** The chosen mode's table, one step from the title, and the way to every other. */
export class ScoresScreen extends TableScreen {
  readonly #idleClock = new Countdown({ duration: IDLE_MS })

  constructor(host: Host) {
    super(host, chosenTable(host.services))
  }

  override tick(frame: Frame): Route | undefined {
    if (frame.presses.length > 0) this.#idleClock.reset()
    this.#idleClock.update(TICK_MS)
    return this.#idleClock.remaining === 0 ? { to: 'title' } : handleOrLeave(frame, this.menu)
  }

  protected override actions(): MenuItem[] {
    const { host } = this
    const showOthers = async (): Promise<void> =>
      host.go(
        { to: 'tables', tables: (await everyTable(host.services)).filter((table) => table !== this.table) },
        this,
      )
    const { online, daily } = host.services
    const board: MenuItem = {
      id: 'board',
      label: 'ONLINE BOARD',
      route: { to: 'board', place: { period: 'day', day: daily.day } },
    }
    return [
      ...(online ? [board] : []),
      { id: 'other', label: 'OTHER TABLES', activate: showOthers },
      openFileItem(host),
      { id: 'leave', label: 'TITLE SCREEN', route: { to: 'title' } },
    ]
  }
}
