import { Opener } from './backup/opener.js'
import { enterOwedRuns } from './play/enter-run.js'
import { PlayScreen } from './play/play-screen.js'
import { isFalseStart } from './play/saved-runs.js'
import { routesFor } from './routes.js'
import type { ScoreTable } from './scores/score-table.js'
import type { Services } from './services.js'
import { App } from './shell/app.js'
import type { Host } from './shell/host.js'
import type { Router } from './shell/router.js'
import type { Screen, ScreenName } from './shell/screen.js'

const IN_PLAY: readonly ScreenName[] = ['play', 'lock', 'tally', 'upgrade', 'code']

function hasSomethingToLose({ tables, shelf, savedRuns }: Services): boolean {
  return (
    tables.opened.some(({ played }) => played.length > 0) ||
    shelf.lists.length > 0 ||
    !savedRuns.unfinished.every(isFalseStart)
  )
}

/** The app with every feature in it, and the few rules that span them. */
export class Deadbolt extends App {
  readonly services: Services
  readonly #opener: Opener
  protected readonly router: Router

  constructor(services: Services, itemBeside: Host['itemBeside']) {
    super({ settings: services.settings, dialog: services.listForm, itemBeside })
    this.services = services
    this.#opener = new Opener(this, services)
    this.router = routesFor(this, services, this.#opener)
    this.go({ to: 'title' })
    void enterOwedRuns(services)
  }

  /** The table whose best score the picture shows. */
  get table(): ScoreTable {
    return this.services.modeTables[this.screen.mode?.name ?? this.settings.mode]
  }

  /** Whether a reload would cost the player nothing. */
  get canRestart(): boolean {
    const { listForm, tables, shelf } = this.services
    const isBusy = listForm.isOpen || this.#opener.isBusy || this.notice !== null
    const isAllSaved = tables.opened.every(({ scores }) => scores.saved) && shelf.saved
    return ['title', 'demo'].includes(this.screen.name) && !isBusy && isAllSaved
  }

  /** Shows what a file or a link's fragment holds, or says why it cannot. */
  open(source: File | string): Promise<void> {
    return this.#opener.open(source)
  }

  protected afterRoute(open: readonly Screen[]): void {
    const { savedRuns, persistence } = this.services
    if (!open.some((screen) => screen instanceof PlayScreen || screen.name === 'loading'))
      void savedRuns.disown()
    // Never in play, as a browser may put the question to the player.
    if (!IN_PLAY.includes(this.screen.name) && hasSomethingToLose(this.services)) void persistence.ask()
  }
}
