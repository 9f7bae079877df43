import { type AnyRun, Pilot, type RunOptions, startRun, TICK_MS } from '@retro/rules'
import { Countdown } from '@retro/timer'
import { INK } from '../art/colours.js'
import type { Frame, Press } from '../input/press.js'
import { Menu, type MenuItem } from '../menus/menu.js'
import { gameShortcut } from '../menus/shortcuts.js'
import { dailyStatus, spoken, troubleLines } from '../online/status.js'
import { drawField } from '../play/draw-field.js'
import { clearHud } from '../play/field/hud.js'
import type { Mode } from '../play/mode.js'
import { MODES } from '../play/modes.js'
import { continueRun } from '../play/saved-games-screen.js'
import { describeRows, describeSaving } from '../play/summaries.js'
import { FOOT, SCREEN } from '../render/dimensions.js'
import { type DrawContext, isBlinkOn } from '../render/draw-context.js'
import { EventLog } from '../render/event-log.js'
import { controlHints } from '../render/hints.js'
import { dim, drawCaption, drawPanel, drawPlate } from '../render/panel.js'
import type { ReadOnly } from '../render/read-only.js'
import { drawControls } from '../render/small-lines.js'
import type { Route } from '../routes.js'
import { drawColumnHeads, drawRow, drawSavingWarning, ROW_PITCH } from '../scores/score-rows.js'
import { chosenTable } from '../services.js'
import { type Host, handlePresses, type Screen } from '../shell/screen.js'
import type { Key, Line, Sheet } from '../shell/sheet.js'
import { MODE_NAMES, type ModeName } from '../storage/mode-names.js'
import { drawLogo } from './logo.js'

const PAGES = ['title', 'demo', 'scores'] as const
const PAGE_MS = 8000
/** The title waits longer for someone who is using its menu. */
const BROWSING_MS = 30_000

const LEGEND_PLACES = 4
const LEGEND_TICKS = 240

const DAILY: MenuItem = { id: 'daily', label: 'DAILY HEIST', route: { to: 'daily' } }

/** A run that plays itself. */
class Demo {
  readonly mode: Mode
  readonly run: AnyRun
  readonly log = new EventLog()
  readonly #pilot = new Pilot()

  constructor({ settings, services }: Host, continued?: RunOptions['continued']) {
    this.mode = MODES[settings.mode]
    this.run = startRun(this.mode.rules, {
      seed: `demo ${services.newSeed()}`,
      players: 1,
      attract: true,
      continued,
    })
  }

  step(): void {
    this.log.add(this.run.step([this.#pilot.next(this.run)]), this.run.state.tick)
  }
}

/** The zombie pilot plays, while the title, the invitation and the scores take turns over it. */
export class TitleScreen implements Screen {
  demo: Demo
  readonly menu: Menu
  name: (typeof PAGES)[number] = 'title'
  readonly #host: Host
  #showings = 0
  readonly #pageClock = new Countdown({
    duration: PAGE_MS,
    onExpire: () => this.#turnTo(PAGES[(PAGES.indexOf(this.name) + 1) % PAGES.length]),
  })

  constructor(host: Host) {
    this.#host = host
    this.demo = new Demo(host)
    this.menu = new Menu(host, () => this.#items())
    this.#turnTo('title')
  }

  /** That of the spelling list that Crack the Code asks. */
  get listName(): string | undefined {
    return this.#host.services.shelf.inUse?.name
  }

  get summary(): string {
    const { savedRuns } = this.#host.services
    const table = chosenTable(this.#host.services)
    if (this.name === 'demo') return 'Deadbolt demo. Press Enter to start.'
    if (this.name === 'scores') return describeRows(table)
    const offer = savedRuns.unfinished.length > 0 ? ' There is a game to continue.' : ''
    return `Deadbolt. ${this.demo.mode.spokenPitch} Left and right change the mode.${offer} ${spoken([...this.#dailyLines, ...this.#listLines])}${describeSaving(table)}${this.menu.summary}`
  }

  tick(frame: Frame): Route | undefined {
    this.#pageClock.update(TICK_MS)
    const route = handlePresses(frame, (press) => this.#handle(press))
    // An import or another tab can change the mode too.
    if (this.demo.mode.name !== this.#host.settings.mode) this.demo = new Demo(this.#host)
    this.demo.step()
    this.#host.services.online?.ranks.refresh()
    const lacksControls =
      route?.to === 'play' && route.players > 1 && frame.device === 'touch' && frame.pads === 0
    if (!lacksControls) return route
    this.#host.notify('Player 2 needs a gamepad or a keyboard. Connect one and press a button on it.')
    return undefined
  }

  sheet({ layout }: DrawContext): Sheet | undefined {
    if (this.name !== 'title' && layout === 'desk') return undefined
    const tabs = MODE_NAMES.map(
      (name): Key => ({
        text: name.toUpperCase(),
        isOn: name === this.demo.mode.name,
        press: { item: name, action: 'fire' },
      }),
    )
    const notes = [...(layout === 'desk' ? this.#listLines : []), ...this.#dailyLines.slice(0, 1)]
    return { covers: 'part', tabs, menu: this.menu, notes }
  }

  draw(context: DrawContext): void {
    drawTitle(context, this)
  }

  /** The menu has room for only the first. */
  get #dailyLines(): Line[] {
    const { services } = this.#host
    return this.demo.mode.name === 'heist' ? [...troubleLines(services), { text: dailyStatus(services) }] : []
  }

  get #listLines(): Line[] {
    return this.listName ? [{ text: `WORDS: ${this.listName}`, tone: 'green' }] : []
  }

  #handle(press: Press): Route | undefined {
    const { action } = press
    if (!action) return gameShortcut(press)
    const isMenuShown = this.name === 'title' || press.item !== undefined
    const begins = action === 'tap' || (!isMenuShown && (action === 'start' || action === 'fire'))
    // The first item continues a game if there is one, and otherwise starts one.
    if (begins) return this.menu.handle({ item: this.menu.items[0].id, action: 'fire' })
    this.#turnTo('title', BROWSING_MS)
    const mode = this.#modeAskedFor(press)
    if (!mode) return isMenuShown ? this.menu.handle(press) : undefined
    void this.#host.services.settings.change({ mode })
    this.#host.sound({ type: 'menu-moved' })
    return undefined
  }

  #modeAskedFor({ action, item }: Press): ModeName | undefined {
    if (action !== 'left' && action !== 'right') return MODE_NAMES.find((name) => name === item)
    const next = MODE_NAMES.indexOf(this.#host.settings.mode) + (action === 'left' ? -1 : 1)
    return MODE_NAMES.at(next % MODE_NAMES.length)
  }

  #turnTo(page: TitleScreen['name'], ms = PAGE_MS): void {
    this.name = page
    this.#pageClock.reset(ms)
    const { showcase } = this.demo.mode
    if (page === 'demo' && showcase)
      this.demo = new Demo(this.#host, showcase[this.#showings++ % showcase.length])
    if (page === 'title') void this.#host.services.savedRuns.review()
  }

  #items(): MenuItem[] {
    const items: MenuItem[] = [
      { id: 'one', label: '1 PLAYER', route: { to: 'play', players: 1 } },
      ...(this.demo.mode.name === 'heist' ? [DAILY] : []),
      { id: 'two', label: '2 PLAYERS', route: { to: 'play', players: 2 } },
      { id: 'code', label: 'CRACK THE CODE', route: { to: 'code' } },
      { id: 'scores', label: 'SCORES & REPLAYS', route: { to: 'scores' } },
      { id: 'settings', label: 'SETTINGS', route: { to: 'settings' } },
    ]
    const { unfinished } = this.#host.services.savedRuns
    if (unfinished.length === 0) return items
    if (unfinished.length > 1)
      return [
        { id: 'continue', label: `CONTINUE (${unfinished.length} GAMES)`, route: { to: 'saved' } },
        ...items,
      ]
    const [{ id, recording }] = unfinished
    const label = `CONTINUE (${Math.max(...recording.scores)})`
    return [{ id: 'continue', label, activate: () => continueRun(this.#host, id, this) }, ...items]
  }
}

function drawFront(context: DrawContext, { menu, demo, listName }: ReadOnly<TitleScreen>): void {
  const { paint, table, layout } = context
  dim(paint, 0.3)
  // On a touch screen the menu is not over the picture, so the logo has its middle.
  paint.shifted(0, layout === 'desk' ? 0 : 66, () => drawLogo(context, demo.mode.pitch))
  if (layout !== 'desk') {
    drawSavingWarning(paint, table, 150)
    if (listName) {
      paint.line('CRACK THE CODE ASKS', 184, INK.white)
      paint.line(listName, 198, INK.green)
    }
    return
  }
  drawControls(paint, controlHints(context, menu.selected.id === 'two' ? 2 : 1), FOOT + 4)
  drawSavingWarning(paint, table, 200)
}

function drawInvitation(context: DrawContext, y: number): void {
  const invitation = { keyboard: 'PRESS ENTER TO START', pad: 'PRESS START', touch: 'TAP TO START' }[
    context.device
  ]
  if (isBlinkOn(context)) context.paint.line(invitation, y, INK.gold)
}

/** The way back to the menu, which only the title has room for. */
function drawMenuButton({ paint }: DrawContext): void {
  const button = { x: SCREEN.width - 52, y: 0, width: 42, height: 15 }
  drawPlate(paint, button)
  paint.text('MENU', button.x + 5, button.y + 4, { colour: INK.dim })
  paint.hotspot({ x: button.x - 10, y: 0, width: 62, height: 34 }, { action: 'back' })
}

function drawDemo(context: DrawContext, { legend }: Mode): void {
  const { paint, ticks } = context
  drawCaption(paint, 'DEADBOLT DEMO', 4, INK.gold)
  if (Math.floor(ticks / LEGEND_TICKS) % 2 === 0) {
    drawInvitation(context, FOOT)
    return
  }
  // Each showing goes on to the next robots.
  const first = Math.floor(ticks / LEGEND_TICKS / 2) * LEGEND_PLACES
  for (let place = 0; place < LEGEND_PLACES; place++) {
    const { art, points } = legend[(first + place) % legend.length]
    const x = 22 + place * 60
    paint.picture(art.poses[1 + (Math.floor(ticks / 20) % 2)], x, FOOT + 2)
    paint.text(`${points}`, x + 12, FOOT, { colour: art.shades.main })
  }
}

function drawBest(context: DrawContext): void {
  const { paint, table } = context
  dim(paint, 0.5)
  drawPanel(paint, { x: 6, y: 34, width: SCREEN.width - 12, height: 152 })
  paint.line(table.title, 44, INK.gold)
  drawColumnHeads(paint, table, 62)
  for (const [index, row] of table.rows.entries()) drawRow(paint, row, index, 77 + index * ROW_PITCH)
  drawSavingWarning(paint, table, 174)
  drawInvitation(context, FOOT)
}

function drawTitle(context: DrawContext, screen: ReadOnly<TitleScreen>): void {
  const { run, log, mode } = screen.demo
  drawField(context, run, log)
  clearHud(context.paint)
  if (screen.name === 'title') {
    drawFront(context, screen)
    return
  }
  if (screen.name === 'demo') drawDemo(context, MODES[mode.name])
  else drawBest(context)
  if (context.layout === 'desk') drawMenuButton(context)
}
