import type { GameEvent } from '@retro/deadbolt'
import type { DrawContext } from '../draw-context.js'
import type { PastEvent } from '../event-log.js'
import { toPixel } from '../motion.js'
import type { ReadOnly } from '../read-only.js'
import { type Spot, shake } from './bursts.js'

/** Back to front: on the floor, over the actors, words over those, and over the whole picture. */
type Layer = 'under' | 'over' | 'label' | 'screen'

type Effect<Event> = {
  [Name in Layer]?: (context: DrawContext, spot: Spot, event: ReadOnly<Event>) => void
} & {
  /** In pixels. */
  shake?: number
}

/** What each kind of event looks like, as a function of its age. */
export type Effects = { [Event in GameEvent as Event['type']]?: Effect<Event> }

/** No effect lasts longer than this, but for what lies on the floor. */
const LONGEST_TICKS = 130

export function drawEffects(
  context: DrawContext,
  effects: Effects,
  layer: Layer,
  events: readonly ReadOnly<PastEvent>[],
  now: number,
): void {
  for (const { event, tick } of events) {
    const age = now - tick
    if (age > LONGEST_TICKS && layer !== 'under') continue
    const draw = (effects[event.type] as Effect<GameEvent> | undefined)?.[layer]
    if (!draw) continue
    const at = 'at' in event ? event.at : { x: 0, y: 0 }
    draw(context, { x: toPixel(at.x), y: toPixel(at.y), age }, event)
  }
}

/** How far the hardest recent knock has the picture off its place. */
export function shakeFrom(
  context: DrawContext,
  effects: Effects,
  events: readonly ReadOnly<PastEvent>[],
  now: number,
): [x: number, y: number] {
  let hardest: [number, number] = [0, 0]
  for (const { event, tick } of events) {
    const pixels = now - tick < LONGEST_TICKS && effects[event.type]?.shake
    const knock = pixels ? shake(context, now - tick, pixels) : hardest
    if (Math.abs(knock[0]) + Math.abs(knock[1]) > Math.abs(hardest[0]) + Math.abs(hardest[1])) hardest = knock
  }
  return hardest
}
