import { INK, PLAYER_SHADES } from '../../art/colours.js'
import { RAMP } from '../../art/palette.js'
import { FOOT, GLYPH, SCREEN } from '../../render/dimensions.js'
import type { Painter } from '../../render/painter.js'

export const STRIP = { x: 0, y: 208, width: SCREEN.width, height: 16 }
export const MARGIN = 4

export const padded = (score: number): string => `${score}`.padStart(5, '0')

export function clearHud(paint: Painter): void {
  paint.fill(STRIP, INK.panel)
  paint.fill({ ...STRIP, height: 1 }, INK.night)
  paint.fill({ ...STRIP, y: STRIP.y + 1, height: 1 }, RAMP.steel[2])
}

/** Player one's at the left edge, and player two's at the right. */
export function drawScore(
  paint: Painter,
  text: string,
  player: number,
  colour: number = PLAYER_SHADES[player].main,
): void {
  if (player === 0) paint.text(text, MARGIN, FOOT, { colour })
  else paint.text(text, SCREEN.width - MARGIN, FOOT, { colour, align: 'right' })
}

/** Words in the strip, where they hide nothing that can kill. The scores stay if there is room. */
export function drawMessage(
  paint: Painter,
  { scores }: { scores: readonly number[] },
  text: string,
  colour: number,
): void {
  clearHud(paint)
  paint.line(text, FOOT, colour)
  if ((text.length + 2 * padded(Math.max(...scores)).length + 2) * GLYPH > SCREEN.width) return
  for (const [player, score] of scores.entries()) drawScore(paint, padded(score), player)
}
