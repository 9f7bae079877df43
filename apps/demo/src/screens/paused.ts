import type { Frame } from '../platform/controls/press.js'
import { INK } from '../view/colours.js'
import type { DrawContext } from '../view/draw-context.js'
import { controlHints } from '../view/hints.js'
import type { ReadOnly } from '../view/read-only.js'
import type { Sheet, Term } from '../view/sheet/sheet.js'
import { drawSteel } from '../view/stages/backdrops.js'
import { drawRun } from '../view/stages/run.js'
import { dim, drawHints } from '../view/widgets/panel.js'
import type { CodeScreen } from './code.js'
import type { Question } from './confirm.js'
import type { Mode } from './modes/mode.js'
import { Menu } from './parts/menu.js'
import type { PlayScreen } from './play.js'
import type { Route } from './router.js'
import { type Host, handlePresses, type Screen } from './shell/screen.js'

const TERMS_IN_A_PANEL = 4

export class PausedScreen implements Screen {
  readonly name = 'paused'
  readonly music = null
  readonly behind: PlayScreen | CodeScreen
  readonly mode: Mode | undefined
  readonly menu: Menu
  readonly held: Term[] = []

  constructor(host: Host, behind: PlayScreen | CodeScreen) {
    this.behind = behind
    if ('run' in behind) {
      this.mode = behind.mode
      this.held = behind.mode.held?.(behind.run) ?? []
    }
    const question: Question = {
      heading: 'End this game?',
      lines: [{ text: 'Your score counts, but the game cannot be continued.' }],
      no: 'NO, GO BACK',
      yes: { label: 'YES, END IT', activate: () => behind.quit(), route: { to: 'back', steps: 2 } },
    }
    this.menu = new Menu(host, () => [
      { id: 'resume', label: 'RESUME', route: { to: 'back' } },
      { id: 'settings', label: 'SETTINGS', route: { to: 'settings' } },
      { id: 'quit', label: 'END GAME', route: { to: 'confirm', question } },
    ])
  }

  get summary(): string {
    return `Paused. ${this.menu.summary}${this.held.map(({ name, text }) => ` ${name}: ${text}.`).join('')}`
  }

  tick(frame: Frame): Route | undefined {
    return handlePresses(frame, (press) =>
      press.action === 'pause' || press.action === 'back' ? { to: 'back' } : this.menu.handle(press),
    )
  }

  sheet(): Sheet {
    const terms = this.held
    return {
      covers: terms.length > TERMS_IN_A_PANEL ? 'page' : 'part',
      heading: { text: 'PAUSED', big: true },
      terms,
      menu: this.menu,
    }
  }

  draw(context: DrawContext): void {
    drawPaused(context, this)
  }
}

function drawPaused(context: DrawContext, { behind, held }: ReadOnly<PausedScreen>): void {
  const { paint } = context
  // A lock's words stay hidden, or a pause would be free time to think.
  if (!('run' in behind) || behind.run.lock) {
    const isDesk = context.layout === 'desk'
    drawSteel(context)
    if (held.length === 0 || !isDesk) paint.line('THE CLOCK IS STOPPED', isDesk ? 48 : 108, INK.dim)
    return
  }
  drawRun(context, behind.run, behind.log)
  dim(paint, 0.6)
  if (held.length === 0) drawHints(paint, controlHints(context, behind.run.scores.length))
}
