import type { GameEvent } from '@retro/rules'
import { type Spot, shake } from '../../render/bursts.js'
import type { DrawContext } from '../../render/draw-context.js'
import type { EventLog } from '../../render/event-log.js'
import { toPixel } from '../../render/motion.js'
import type { ReadOnly } from '../../render/read-only.js'

/** Back to front: on the floor, over the actors, and over the whole picture. */
type Layer = 'under' | 'over' | 'screen'

/** Points or a word, to rise from where they were earned. */
export interface Label {
  says: number | string
  colour: number
}

type Effect<Event> = {
  [Name in Layer]?: (context: DrawContext, spot: Spot, event: ReadOnly<Event>) => void
} & {
  /** How long any of it shows. */
  ticks: number
  /** In pixels. */
  shake?: number
  label?(event: ReadOnly<Event>): Label | undefined
}

/** What each kind of event looks like, as a function of its age. */
export type Effects = { [Event in GameEvent as Event['type']]?: Effect<Event> }

/** An event that still shows. */
export interface Showing extends Spot {
  event: ReadOnly<GameEvent>
  effect: Effect<GameEvent>
}

const NOWHERE = { x: 0, y: 0 }

/** Oldest first, and none from an earlier room or floor. */
export function effectsShowing(effects: Effects, { events }: ReadOnly<EventLog>, now: number): Showing[] {
  let showing: Showing[] = []
  for (const { event, type, tick } of events) {
    if (type === 'floor-started' || type === 'room-started') showing = []
    const effect = effects[type] as Effect<GameEvent> | undefined
    if (!effect || now - tick >= effect.ticks) continue
    const { x, y } = 'at' in event ? event.at : NOWHERE
    showing.push({ x: toPixel(x), y: toPixel(y), age: now - tick, event, effect })
  }
  return showing
}

export function drawEffects(context: DrawContext, showing: readonly Showing[], layer: Layer): void {
  for (const spot of showing) spot.effect[layer]?.(context, spot, spot.event)
}

/** How far the hardest recent knock has the picture off its place. */
export function shakeFrom(context: DrawContext, showing: readonly Showing[]): [x: number, y: number] {
  let hardest: [number, number] = [0, 0]
  for (const { effect, age } of showing) {
    const knock = effect.shake ? shake(context, age, effect.shake) : hardest
    if (Math.abs(knock[0]) + Math.abs(knock[1]) > Math.abs(hardest[0]) + Math.abs(hardest[1])) hardest = knock
  }
  return hardest
}
