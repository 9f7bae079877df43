import { BACK, MenuScreen } from '../menus/menu-screen.js'
import type { ModeTables } from '../scores/index.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Sheet } from '../shell/sheet.js'
import { modeOf } from './modes.js'
import { continueRun } from './resuming.js'
import type { KeptRun, SavedRuns } from './saved-runs.js'

function cellsOf(modeTables: ModeTables, { savedAt, recording }: KeptRun): string[] {
  const day = new Date(savedAt).toLocaleString('en-GB', {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  })
  const { waveName } = modeTables[modeOf(recording).name]
  return [day.toUpperCase().replace(',', ''), recording.scores.join('/'), `${waveName} ${recording.wave}`]
}

/** Every run that can be continued, newest first. */
export class SavedGamesScreen extends MenuScreen {
  readonly name = 'saved'
  readonly #savedRuns: SavedRuns
  readonly #modeTables: ModeTables

  constructor(host: Host, savedRuns: SavedRuns, modeTables: ModeTables) {
    super(host, 'Continue which game?')
    this.#savedRuns = savedRuns
    this.#modeTables = modeTables
  }

  override sheet(): Sheet {
    const rows = this.#savedRuns.unfinished.map((run) => ({
      cells: cellsOf(this.#modeTables, run),
      item: run.id,
    }))
    const widths = [
      0,
      ...[1, 2].map((column) => Math.max(5, ...rows.map(({ cells }) => cells[column].length))),
    ]
    return {
      ...super.sheet(),
      tables: [{ widths, rows: [{ cells: ['SAVED', 'SCORE', 'AT'], tone: 'dim' }, ...rows] }],
    }
  }

  protected items(): MenuItem[] {
    const toItem = (run: KeptRun): MenuItem => {
      const [day, score, wave] = cellsOf(this.#modeTables, run)
      const label = `${day}, score ${score}, ${wave.toLowerCase()}`
      return { id: run.id, label, activate: () => continueRun(this.host, this.#savedRuns, run.id, this) }
    }
    return [...this.#savedRuns.unfinished.map(toItem), BACK]
  }
}
