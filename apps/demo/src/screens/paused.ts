import type { Frame } from '../platform/controls/press.js'
import { INK } from '../view/colours.js'
import type { DrawContext } from '../view/draw-context.js'
import { controlHints } from '../view/hints.js'
import type { ReadOnly } from '../view/read-only.js'
import { drawRun } from '../view/stages/run.js'
import { drawMenu } from '../view/widgets/menu.js'
import { dim, drawPanel } from '../view/widgets/panel.js'
import type { CodeScreen } from './code.js'
import { Menu } from './parts/menu.js'
import type { PlayScreen } from './play.js'
import type { Route } from './router.js'
import { type Host, handlePresses, type Screen } from './shell/screen.js'

export class PausedScreen implements Screen {
  readonly name = 'paused'
  readonly behind: PlayScreen | CodeScreen
  readonly menu: Menu

  constructor(host: Host, behind: PlayScreen | CodeScreen) {
    this.behind = behind
    this.menu = new Menu(host, () => [
      { id: 'resume', label: 'RESUME', route: { to: 'back' } },
      { id: 'settings', label: 'SETTINGS', route: { to: 'settings' } },
      { id: 'quit', label: 'END GAME', activate: () => behind.quit(), route: { to: 'back' } },
    ])
  }

  get summary(): string {
    return `Paused. ${this.menu.summary}`
  }

  tick(frame: Frame): Route | undefined {
    return handlePresses(frame, (press) =>
      press.action === 'pause' || press.action === 'back' ? { to: 'back' } : this.menu.handle(press),
    )
  }

  draw(context: DrawContext): void {
    drawPaused(context, this)
  }
}

function drawPaused(context: DrawContext, { behind, menu }: ReadOnly<PausedScreen>): void {
  const { paint } = context
  // A lock's words stay hidden, or a pause would be free time to think.
  if ('run' in behind && !behind.run.lock) {
    drawRun(context, behind.run, behind.log)
    dim(paint, 0.6)
    const hints = controlHints(context, behind.run.scores.length)
    for (const [index, hint] of hints.entries()) paint.line(hint, 170 + index * 12, INK.green)
  }
  drawPanel(paint, { x: 60, y: 56, width: 136, height: 100 })
  paint.line('PAUSED', 68, INK.gold, 2)
  drawMenu(paint, menu, { y: 92, width: 120, pitch: 18 })
}
