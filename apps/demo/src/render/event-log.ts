import type { GameEvent } from '@retro/rules'
import type { ReadOnly } from './read-only.js'

/** As long as a scorch mark lasts. */
export const MEMORY_TICKS = 360

export interface PastEvent {
  event: GameEvent
  /** The event's. Events come in many shapes, so a search through hundreds is quicker by this. */
  type: GameEvent['type']
  tick: number
}

/** The last few seconds' events. The view draws each effect from its age, so it needs no state of its own. */
export class EventLog {
  events: PastEvent[] = []

  add(happened: readonly GameEvent[], tick: number): void {
    while (this.events.length > 0 && tick - this.events[0].tick > MEMORY_TICKS) this.events.shift()
    for (const event of happened) this.events.push({ event, type: event.type, tick })
  }

  clear(): void {
    this.events = []
  }
}

/** The ticks since such an event last happened, up to a limit. */
export function ticksSince(
  { events }: ReadOnly<EventLog>,
  type: GameEvent['type'],
  now: number,
  limit = MEMORY_TICKS,
): number {
  for (let index = events.length - 1; index >= 0 && now - events[index].tick < limit; index--)
    if (events[index].type === type) return now - events[index].tick
  return limit
}
