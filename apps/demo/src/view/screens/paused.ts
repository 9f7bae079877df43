import type { Paused } from '../../flow/paused.js'
import { INK } from '../colours.js'
import { controlHints } from '../hints.js'
import type { Look } from '../look.js'
import type { ReadOnly } from '../read-only.js'
import { drawMenu } from '../widgets/menu.js'
import { dim, drawPanel } from '../widgets/panel.js'
import { drawRun } from './run.js'

export function drawPaused(look: Look, { behind, menu }: ReadOnly<Paused>): void {
  const { paint } = look
  // A lock's words stay hidden, or a pause would be free time to think.
  if (behind.kind === 'play' && !behind.run.lock) {
    drawRun(look, behind.run, behind.feed)
    dim(paint, 0.6)
    const hints = controlHints(look, behind.run.scores.length)
    for (const [index, hint] of hints.entries()) paint.line(hint, 170 + index * 12, INK.green)
  }
  drawPanel(paint, { x: 60, y: 56, width: 136, height: 100 })
  paint.line('PAUSED', 68, INK.gold, 2)
  drawMenu(paint, menu, { y: 92, width: 120, pitch: 18 })
}
