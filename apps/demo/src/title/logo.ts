import { scatter } from '../art/brush.js'
import { INK } from '../art/colours.js'
import { GLOWS } from '../art/light.js'
import { LOGO } from '../art/logo.js'
import { drawGlint } from '../render/bursts.js'
import { MIDDLE } from '../render/dimensions.js'
import type { DrawContext } from '../render/draw-context.js'

const GLINT_TICKS = 50

/** The game's name, and under it two lines about the mode. */
export function drawLogo(context: DrawContext, pitch: readonly string[]): void {
  const { paint, ticks } = context
  for (const x of [-64, 0, 64])
    paint.picture(GLOWS.large, MIDDLE + x, 34, { colour: INK.night, scale: 2, alpha: 0.8 })
  paint.tile(LOGO, MIDDLE - LOGO.width / 2, 0)
  const x = MIDDLE + (scatter(Math.floor(ticks / GLINT_TICKS)) - 0.5) * (LOGO.width - 20)
  drawGlint(context, { x, y: 14, age: ticks % GLINT_TICKS })
  paint.small(pitch[0], MIDDLE, 55, { align: 'centre' })
  paint.small(pitch[1], MIDDLE, 63, { align: 'centre', colour: INK.red })
}
