import { BACK, MenuScreen } from '../menus/menu-screen.js'
import type { ModeTables } from '../scores/index.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import { modeOf } from './modes.js'
import { continueRun } from './resuming.js'
import type { KeptRun, SavedRuns } from './saved-runs.js'

function timeOf({ savedAt }: KeptRun): string {
  return new Date(savedAt)
    .toLocaleString('en-GB', { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' })
    .replace(',', '')
}

/** Every run that can be continued, newest first. */
export class SavedGamesScreen extends MenuScreen {
  readonly name = 'saved'
  readonly #savedRuns: SavedRuns
  readonly #modeTables: ModeTables

  constructor(host: Host, savedRuns: SavedRuns, modeTables: ModeTables) {
    super(host, 'Continue which game?', 'disk')
    this.#savedRuns = savedRuns
    this.#modeTables = modeTables
  }

  protected items(): MenuItem[] {
    return [...this.#savedRuns.unfinished.map((run) => this.#itemFor(run)), BACK]
  }

  #itemFor(run: KeptRun): MenuItem {
    const { id, recording } = run
    const mode = modeOf(recording).name
    return {
      id,
      label: `${recording.scores.join('/')} ON ${this.#modeTables[mode].waveName} ${recording.wave}`,
      note: `${mode}, ${timeOf(run)}`.toUpperCase(),
      icon: mode === 'heist' ? 'vault' : 'warden',
      activate: () => continueRun(this.host, this.#savedRuns, id, this),
    }
  }
}
