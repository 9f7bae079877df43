import type { GameEvent } from '@retro/deadbolt'

const MEMORY_TICKS = 180

export interface PastEvent {
  event: GameEvent
  tick: number
}

/** The last few seconds' events. The view draws each effect from its age, so it needs no state of its own. */
export class Feed {
  recent: PastEvent[] = []

  add(events: readonly GameEvent[], tick: number): void {
    while (this.recent.length > 0 && tick - this.recent[0].tick > MEMORY_TICKS) this.recent.shift()
    for (const event of events) this.recent.push({ event, tick })
  }

  clear(): void {
    this.recent = []
  }
}
