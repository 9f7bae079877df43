import type { KeptRun } from '../platform/storage/saved-runs.js'
import type { Sheet } from '../view/sheet/sheet.js'
import type { MenuItem } from './parts/menu.js'
import { BACK, MenuScreen } from './parts/menu-screen.js'
import type { Host, Screen } from './shell/screen.js'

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

function cellsOf({ savedAt, recording }: KeptRun): string[] {
  const day = new Date(savedAt).toLocaleString('en-GB', {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  })
  return [day.toUpperCase().replace(',', ''), recording.scores.join('/'), `${recording.wave}`]
}

/** Every run that can be continued, newest first. */
export class SavedGamesScreen extends MenuScreen {
  readonly name = 'saved'

  constructor(host: Host) {
    super(host, 'Continue which game?')
  }

  override sheet(): Sheet {
    const rows = this.host.services.savedRuns.unfinished.map((run) => ({ cells: cellsOf(run), item: run.id }))
    const widths = [0, Math.max(5, ...rows.map(({ cells }) => cells[1].length)), 4]
    return {
      ...super.sheet(),
      tables: [{ widths, rows: [{ cells: ['SAVED', 'SCORE', 'WAVE'], tone: 'dim' }, ...rows] }],
    }
  }

  protected items(): MenuItem[] {
    const toItem = (run: KeptRun): MenuItem => {
      const [day, score, wave] = cellsOf(run)
      const label = `${day}, score ${score}, wave ${wave}`
      return { id: run.id, label, activate: () => continueRun(this.host, run.id, this) }
    }
    return [...this.host.services.savedRuns.unfinished.map(toItem), BACK]
  }
}
