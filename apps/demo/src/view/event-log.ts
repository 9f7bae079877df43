import type { GameEvent } from '@retro/deadbolt'

const MEMORY_TICKS = 180

export interface PastEvent {
  event: GameEvent
  tick: number
}

/** The last few seconds' events. The view draws each effect from its age, so it needs no state of its own. */
export class EventLog {
  events: PastEvent[] = []

  add(happened: readonly GameEvent[], tick: number): void {
    while (this.events.length > 0 && tick - this.events[0].tick > MEMORY_TICKS) this.events.shift()
    for (const event of happened) this.events.push({ event, tick })
  }

  clear(): void {
    this.events = []
  }
}
