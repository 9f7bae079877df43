import type { Laser } from '@retro/rules'
import { GLOWS } from '../../art/light.js'
import { EMITTER } from '../../art/obstacles.js'
import { DANGER, DANGER_LIGHT, OUTLINE, RAMP } from '../../art/palette.js'
import type { DrawContext } from '../../render/draw-context.js'
import { pulse, toPixels } from '../../render/motion.js'
import type { ReadOnly } from '../../render/read-only.js'

const DASH = 4

/** Off, it is a groove in the floor. A warning is a dashed line, and a live beam is thick and white hot. */
export function drawLaser(context: DrawContext, { from, to, phase }: ReadOnly<Laser>, tick: number): void {
  const { paint } = context
  const [[left, top], [right, bottom]] = [toPixels(from), toPixels(to)]
  const isLevel = top === bottom
  const length = right - left + bottom - top
  const band = (thickness: number, colour: number, alpha: number, start = 0, span = length): void => {
    if (isLevel) paint.rect(left + start, top - (thickness >> 1), span, thickness, colour, alpha)
    else paint.rect(left - (thickness >> 1), top + start, thickness, span, colour, alpha)
  }

  band(3, OUTLINE, 0.4)
  if (phase === 'warning') {
    const alpha = 0.5 + pulse(context, tick, 10) * 0.5
    for (let along = 1; along < length; along += DASH) band(1, DANGER_LIGHT, alpha, along, DASH / 2)
    band(5, DANGER, 0.15)
  } else if (phase === 'on') {
    band(13, DANGER, 0.1 + pulse(context, tick, 8) * 0.06)
    band(7, DANGER, 0.3)
    band(3, DANGER, 1)
    band(1, 0xffffff, 1)
  }
  const lens = { off: RAMP.steel[1], warning: RAMP.fire[3], on: 0xffffff }[phase]
  for (const [x, y] of [
    [left, top],
    [right, bottom],
  ]) {
    paint.picture(EMITTER, x, y)
    if (phase !== 'off') paint.picture(GLOWS.small, x, y, { colour: DANGER, alpha: 0.6 })
    paint.rect(x - 1, y - 1, 2, 2, lens)
  }
}
