import { ClassicRun, Pilot, TICK_MS } from '@retro/deadbolt'
import { Countdown } from '@retro/timer'
import type { Frame, Press } from '../platform/controls/press.js'
import type { SavedRun } from '../platform/storage/saved-runs.js'
import type { App } from './app.js'
import { Feed } from './feed.js'
import { Menu, type MenuItem } from './menu.js'
import type { Scene } from './scene.js'
import { Scores } from './scores.js'
import { SettingsMenu } from './settings-menu.js'
import { continueRun, startByShortcut, startCode, startRun } from './start.js'
import { describeRows } from './summaries.js'

const PAGES = ['title', 'demo', 'scores'] as const
const PAGE_MS = 8000
/** The title waits longer for someone who is using its menu. */
const BROWSING_MS = 30_000

/** The zombie pilot plays, while the title, the invitation and the scores take turns over it. */
export class Attract implements Scene {
  readonly kind = 'attract'
  readonly run: ClassicRun
  readonly feed = new Feed()
  readonly menu: Menu
  screen: (typeof PAGES)[number] = 'title'
  readonly #app: App
  readonly #pilot = new Pilot()
  readonly #pageClock = new Countdown({
    duration: PAGE_MS,
    onExpire: () => this.#turnTo(PAGES[(PAGES.indexOf(this.screen) + 1) % PAGES.length]),
  })
  #unfinished: SavedRun | undefined

  constructor(app: App) {
    this.#app = app
    this.run = new ClassicRun({ seed: `demo ${app.services.newSeed()}`, players: 1, attract: true })
    this.menu = new Menu(app, () => this.#items(), 'one')
    this.#turnTo('title')
  }

  get summary(): string {
    const { table } = this.#app.services
    if (this.screen === 'demo') return 'Game over. Press Enter to start.'
    if (this.screen === 'scores') return describeRows(table)
    const offer = this.#unfinished ? ' There is a game to continue.' : ''
    return `Deadbolt. Shoot the robots, find a door, and keep off the walls.${offer}${table.canSave ? '' : ' Scores are not saved here.'} ${this.menu.summary}`
  }

  tick(frame: Frame): void {
    this.feed.add(this.run.step([this.#pilot.next(this.run)]), this.run.state.tick)
    this.#pageClock.update(TICK_MS)
    this.#app.dispatch(frame, (press) => this.#handle(press))
  }

  #handle(press: Press): void {
    const { action } = press
    if (startByShortcut(this.#app, press) || !action) return
    const begins = action === 'tap' || (this.screen !== 'title' && (action === 'start' || action === 'fire'))
    if (begins) startRun(this.#app, 1)
    else if (this.screen === 'title') this.menu.handle(press)
    this.#turnTo('title', BROWSING_MS)
  }

  #turnTo(page: Attract['screen'], ms = PAGE_MS): void {
    this.screen = page
    this.#pageClock.reset(ms)
    if (page !== 'title') return
    void this.#app.services.savedRuns.review().then(({ offered }) => {
      this.#unfinished = offered
    })
  }

  #items(): MenuItem[] {
    const app = this.#app
    const items: MenuItem[] = [
      { id: 'one', label: '1 PLAYER', activate: () => startRun(app, 1) },
      { id: 'two', label: '2 PLAYERS', activate: () => startRun(app, 2) },
      { id: 'code', label: 'CRACK THE CODE', activate: () => startCode(app) },
      { id: 'scores', label: 'SCORES & REPLAYS', activate: () => app.go(new Scores(app)) },
      { id: 'settings', label: 'SETTINGS', activate: () => app.go(new SettingsMenu(app, this)) },
    ]
    if (!this.#unfinished) return items
    const label = `CONTINUE (${Math.max(...this.#unfinished.recording.scores)})`
    return [{ id: 'continue', label, activate: () => continueRun(app) }, ...items]
  }
}
