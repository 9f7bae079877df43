import { type RunOptions, TICK_MS } from '@retro/rules'
import { Countdown } from '@retro/timer'
import type { Frame, Press } from '../input/press.js'
import { Menu } from '../menus/menu.js'
import { gameShortcut } from '../menus/shortcuts.js'
import { dailyStatus, type Rankings, spoken, streakText, troubleLines } from '../online/index.js'
import { continueRun, type SavedRuns } from '../play/index.js'
import type { DrawContext } from '../render/draw-context.js'
import { describeRows, describeSaving, type ModeTables, type ScoreTable } from '../scores/index.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Route } from '../shell/route.js'
import { handlePresses, type Screen, type ScreenName } from '../shell/screen.js'
import type { Key, Line, Sheet } from '../shell/sheet.js'
import type { WordShelf } from '../spelling/index.js'
import { MODE_NAMES, type ModeName } from '../storage/mode-names.js'
import { Demo } from './demo.js'
import { drawTitle, PAGES, type TitleState } from './draw-title.js'

interface Needs extends Rankings {
  modeTables: ModeTables
  savedRuns: SavedRuns
  shelf: WordShelf
  newSeed(): string
}

const PAGE_MS = 8000
/** The title waits longer for someone who is using its menu. */
const BROWSING_MS = 30_000

const DAILY: MenuItem = { id: 'daily', label: 'DAILY HEIST', route: { to: 'daily' } }

/** The zombie pilot plays, while the title, the invitation and the scores take turns over it. */
export class TitleScreen implements Screen {
  demo: Demo
  readonly menu: Menu
  page: TitleState['page'] = 'title'
  readonly #host: Host
  readonly #needs: Needs
  #showings = 0
  readonly #pageClock = new Countdown({
    duration: PAGE_MS,
    onExpire: () => this.#turnTo(PAGES[(PAGES.indexOf(this.page) + 1) % PAGES.length]),
  })

  constructor(host: Host, needs: Needs) {
    this.#host = host
    this.#needs = needs
    this.demo = this.#newDemo()
    this.menu = new Menu(host, () => this.#items())
    this.#turnTo('title')
  }

  get name(): ScreenName {
    return this.page === 'best' ? 'scores' : this.page
  }

  /** That of the mode on offer. */
  get table(): ScoreTable {
    return this.#needs.modeTables[this.#host.settings.mode]
  }

  /** That of the spelling list that Crack the Code asks. */
  get listName(): string | undefined {
    return this.#needs.shelf.inUse?.name
  }

  get players(): number {
    return this.menu.selected.id === 'two' ? 2 : 1
  }

  get streak(): string | undefined {
    return this.demo.mode.name === 'heist' ? streakText(this.#needs.daily)?.toUpperCase() : undefined
  }

  get summary(): string {
    const { savedRuns } = this.#needs
    const { table } = this
    if (this.page === 'demo') return 'Deadbolt demo. Press Enter to start.'
    if (this.page === 'best') return describeRows(table)
    const streak = this.streak ? [{ text: this.streak }] : []
    const offer = savedRuns.unfinished.length > 0 ? ' There is a game to continue.' : ''
    return `Deadbolt. ${this.demo.mode.spokenPitch} Left and right change the mode.${offer} ${spoken([...this.#dailyLines, ...streak, ...this.#listLines])}${describeSaving(table)}${this.menu.summary}`
  }

  tick(frame: Frame): Route | undefined {
    this.#pageClock.update(TICK_MS)
    const route = handlePresses(frame, (press) => this.#handle(press))
    // An import or another tab can change the mode too.
    if (this.demo.mode.name !== this.#host.settings.mode) this.demo = this.#newDemo()
    this.demo.step()
    this.#needs.online?.ranks.refresh()
    const lacksControls =
      route?.to === 'play' && route.players > 1 && frame.device === 'touch' && frame.pads === 0
    if (!lacksControls) return route
    this.#host.notify('Player 2 needs a gamepad or a keyboard. Connect one and press a button on it.')
    return undefined
  }

  sheet({ layout }: DrawContext): Sheet | undefined {
    if (this.page !== 'title' && layout === 'desk') return undefined
    const tabs = MODE_NAMES.map(
      (name): Key => ({
        text: name.toUpperCase(),
        isOn: name === this.demo.mode.name,
        press: { item: name, action: 'fire' },
      }),
    )
    const notes = [...(layout === 'desk' ? this.#listLines : []), ...this.#dailyLines.slice(0, 1)]
    // A touch screen's buttons have no room for the streak, which is in its picture.
    const note = layout === 'desk' ? this.streak : undefined
    const items = this.menu.items.map((item) => (item === DAILY ? { ...item, note } : item))
    return { covers: 'part', tabs, menu: { items, selected: this.menu.selected }, notes }
  }

  draw(context: DrawContext): void {
    drawTitle(context, this)
  }

  /** The menu has room for only the first. */
  get #dailyLines(): Line[] {
    return this.demo.mode.name === 'heist'
      ? [...troubleLines(this.#needs.online), { text: dailyStatus(this.#needs) }]
      : []
  }

  get #listLines(): Line[] {
    return this.listName ? [{ text: `WORDS: ${this.listName}`, tone: 'green' }] : []
  }

  #handle(press: Press): Route | undefined {
    const { action } = press
    if (!action) return gameShortcut(press)
    const isMenuShown = this.page === 'title' || press.item !== undefined
    const begins = action === 'tap' || (!isMenuShown && (action === 'start' || action === 'fire'))
    // The first item continues a game if there is one, and otherwise starts one.
    if (begins) return this.menu.handle({ item: this.menu.items[0].id, action: 'fire' })
    this.#turnTo('title', BROWSING_MS)
    const mode = this.#modeAskedFor(press)
    if (!mode) return isMenuShown ? this.menu.handle(press) : undefined
    void this.#host.changeSettings({ mode })
    this.#host.sound({ type: 'menu-moved' })
    return undefined
  }

  #modeAskedFor({ action, item }: Press): ModeName | undefined {
    if (action !== 'left' && action !== 'right') return MODE_NAMES.find((name) => name === item)
    const next = MODE_NAMES.indexOf(this.#host.settings.mode) + (action === 'left' ? -1 : 1)
    return MODE_NAMES.at(next % MODE_NAMES.length)
  }

  #turnTo(page: TitleState['page'], ms = PAGE_MS): void {
    this.page = page
    this.#pageClock.reset(ms)
    const { showcase } = this.demo.mode
    if (page === 'demo' && showcase) this.demo = this.#newDemo(showcase[this.#showings++ % showcase.length])
    if (page === 'title') void this.#needs.savedRuns.review()
  }

  #newDemo(continued?: RunOptions['continued']): Demo {
    return new Demo(this.#host.settings.mode, this.#needs.newSeed(), continued)
  }

  #items(): MenuItem[] {
    const items: MenuItem[] = [
      { id: 'one', label: '1 PLAYER', route: { to: 'play', players: 1 } },
      ...(this.demo.mode.name === 'heist' ? [DAILY] : []),
      { id: 'two', label: '2 PLAYERS', route: { to: 'play', players: 2 } },
      { id: 'code', label: 'CRACK THE CODE', route: { to: 'code' } },
      { id: 'scores', label: 'SCORES & REPLAYS', route: { to: 'high-scores' } },
      { id: 'settings', label: 'SETTINGS', route: { to: 'settings' } },
    ]
    const { unfinished } = this.#needs.savedRuns
    if (unfinished.length === 0) return items
    if (unfinished.length > 1)
      return [
        { id: 'continue', label: `CONTINUE (${unfinished.length} GAMES)`, route: { to: 'saved' } },
        ...items,
      ]
    const [{ id, recording }] = unfinished
    const label = `CONTINUE (${Math.max(...recording.scores)})`
    return [
      { id: 'continue', label, activate: () => continueRun(this.#host, this.#needs.savedRuns, id, this) },
      ...items,
    ]
  }
}
