import type { FloorKind } from '../floors/floor.js'
import { archive, type MakeLayout, offices, servers, tunnels } from '../floors/layouts.js'
import type { HintId } from './hints.js'
import type { PickupKind } from './pickups.js'

export type Furniture = 'small' | 'tall' | 'wide' | 'crate' | 'barrel'

export interface FloorTraits {
  layout: MakeLayout
  dark: boolean
  /** What stands out in a room as cover, and what along its walls. A piece listed twice is twice as common. */
  cover: Furniture[]
  lining: Furniture[]
  /** Crates and barrels strewn anywhere. */
  clutter: number
  /** Stretches of live wall, the first time round. */
  sparks: number
  /** The loot that lies furthest out of the way. */
  prize: PickupKind
  /** Shown on the first visit. */
  hint: HintId
}

// biome-ignore format: a table
export const FLOORS: Record<FloorKind, FloorTraits> = {
  offices: { layout: offices, dark: false, cover: ['wide', 'wide', 'wide', 'crate'], lining: ['tall', 'tall', 'wide', 'crate'], clutter: 14, sparks: 0, prize: 'cash', hint: 'move' },
  servers: { layout: servers, dark: false, cover: ['tall', 'wide', 'barrel'],        lining: ['tall', 'wide'],                  clutter: 8,  sparks: 0, prize: 'life', hint: 'lasers' },
  tunnels: { layout: tunnels, dark: true,  cover: ['small', 'tall'],                 lining: ['crate', 'small'],                clutter: 24, sparks: 6, prize: 'cash', hint: 'sparks' },
  archive: { layout: archive, dark: false, cover: ['wide', 'tall', 'tall'],          lining: ['tall', 'tall', 'wide'],          clutter: 12, sparks: 2, prize: 'cash', hint: 'doors' },
}
