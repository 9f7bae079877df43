import type { Side } from '@retro/seeded-maze'

/** By `event.key`. */
export const ARROWS: Record<string, Side | undefined> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
}
