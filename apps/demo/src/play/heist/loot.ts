import type { Pickup } from '@retro/rules'
import { easeOutBounce } from '@retro/timer'
import { GLOWS, SHADOWS } from '../../art/light.js'
import { LOOT_ART } from '../../art/loot.js'
import { drawGlint } from '../../render/bursts.js'
import type { DrawContext } from '../../render/draw-context.js'
import { arrival, looped, pulse, sway, toPixels } from '../../render/motion.js'
import type { ReadOnly } from '../../render/read-only.js'

const GLINT_TICKS = 80

export function drawPickup(context: DrawContext, pickup: ReadOnly<Pickup>, tick: number): void {
  const { paint } = context
  const { frames, glow } = LOOT_ART[pickup.kind]
  const [x, y] = toPixels(pickup)
  const age = tick - pickup.droppedAt
  const isKey = pickup.kind.endsWith('key')
  const ownTick = tick + ((x + y) >> 3) * 5
  const tossed = arrival(context, age, 8) - arrival(context, age - 8, 26, easeOutBounce)
  const lift = 3 + sway(context, ownTick, 70) * 1.5 + (context.reducedMotion ? 0 : tossed * 14)

  if (isKey)
    paint.picture(GLOWS.medium, x, y - 2, { colour: glow, alpha: 0.4 + pulse(context, tick, 60) * 0.25 })
  else paint.picture(GLOWS.small, x, y - 2, { colour: glow, alpha: 0.4 })
  paint.picture(SHADOWS.small, x, y + 5)
  paint.picture(looped(frames, ownTick, frames.length > 2 ? 7 : 20, context.reducedMotion), x, y - lift)
  if (pickup.kind !== 'coin') drawGlint(context, { x: x + 3, y: y - lift - 3, age: ownTick % GLINT_TICKS })
}
