import type { CodePlay } from '../../flow/code-play.js'
import { INK } from '../colours.js'
import { clearHud } from '../field/hud.js'
import type { Look } from '../look.js'
import { SCREEN } from '../painter.js'
import type { ReadOnly } from '../read-only.js'
import { drawSaving } from '../widgets/panel.js'
import { drawLock } from './lock.js'

const FOOT = 213

export function drawCode(look: Look, { game, table, isSaving }: ReadOnly<CodePlay>): void {
  const { paint } = look
  drawLock(look, game.lock, `CRACK THE CODE: ROUND ${game.round}`, 'GAME OVER')
  if (isSaving) drawSaving(paint)
  clearHud(paint)
  paint.text(`SCORE ${game.score}`, 4, FOOT, { colour: INK.green })
  paint.text(`HI ${Math.max(table.rows[0].score, game.score)}`, SCREEN.width - 4, FOOT, {
    colour: INK.gold,
    align: 'right',
  })
}
