import { INK } from '../art/colours.js'
import type { Frame } from '../input/press.js'
import type { Question } from '../menus/confirm-screen.js'
import { Menu } from '../menus/menu.js'
import { drawSteel } from '../render/backdrops.js'
import type { DrawContext } from '../render/draw-context.js'
import { controlHints } from '../render/hints.js'
import { dim, drawHints } from '../render/panel.js'
import type { ReadOnly } from '../render/read-only.js'
import type { Host } from '../shell/host.js'
import type { Rivalry } from '../shell/rivalry.js'
import type { Route } from '../shell/route.js'
import { handlePresses, type Screen } from '../shell/screen.js'
import type { Sheet, Term } from '../shell/sheet.js'
import { drawRun } from './draw-run.js'
import type { CodeScreen } from './lock/code-screen.js'
import type { Mode } from './mode.js'
import type { PlayScreen } from './play-screen.js'

declare module '../shell/route.js' {
  interface Routes {
    paused: { game: PlayScreen | CodeScreen }
  }
}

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

  get rival(): Rivalry | undefined {
    return 'run' in this.behind ? this.behind.rival : undefined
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
  drawRun(context, behind.run, behind.log, undefined, behind.race)
  dim(paint, 0.6)
  if (held.length === 0) drawHints(paint, controlHints(context, behind.run.scores.length))
}
