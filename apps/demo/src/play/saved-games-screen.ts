import type { MenuItem } from '../menus/menu.js'
import { BACK, MenuScreen } from '../menus/menu-screen.js'
import type { Stores } from '../services.js'
import type { Host, Screen } from '../shell/screen.js'
import type { Sheet } from '../shell/sheet.js'
import { modeOf } from './modes.js'
import type { KeptRun } from './saved-runs.js'

/** Takes the run for this tab and reads it afresh, as another tab may have played on or finished it. */
export async function continueRun(host: Host, id: string, from: Screen): Promise<void> {
  const { savedRuns } = host.services
  if (!(await savedRuns.own(id)))
    return host.notify('That game is open in another tab. Play it there, or close that tab.')
  await savedRuns.review()
  const saved = savedRuns.unfinished.find((run) => run.id === id)
  if (saved) host.go({ to: 'continue', saved }, from)
  else host.notify('That game has been finished in another tab.')
}

function cellsOf({ modeTables }: Stores, { savedAt, recording }: KeptRun): string[] {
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

  constructor(host: Host) {
    super(host, 'Continue which game?')
  }

  override sheet(): Sheet {
    const { services } = this.host
    const rows = services.savedRuns.unfinished.map((run) => ({ cells: cellsOf(services, run), item: run.id }))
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
      const [day, score, wave] = cellsOf(this.host.services, run)
      const label = `${day}, score ${score}, ${wave.toLowerCase()}`
      return { id: run.id, label, activate: () => continueRun(this.host, run.id, this) }
    }
    return [...this.host.services.savedRuns.unfinished.map(toItem), BACK]
  }
}
