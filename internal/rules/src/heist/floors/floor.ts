import type { Rect } from '@retro/seeded-maze'
import type { Point } from '../../common/geometry.js'
import { px } from '../../common/units.js'
import type { PickupKind } from '../content/pickups.js'

/** The side of a tile, in pixels and in subpixels. */
export const TILE_PIXELS = 16
export const TILE_SIZE = px(TILE_PIXELS)

/** What the camera shows, in pixels. */
export const FIELD = { width: 256, height: 208 }

/** In the order that a run goes through them, round and round. */
export const FLOOR_KINDS = ['offices', 'servers', 'tunnels', 'archive'] as const
export type FloorKind = (typeof FLOOR_KINDS)[number]

/** What a tile can be. All but `ground` stop walkers, shots and sight. */
export const TILE = {
  ground: 0,
  wall: 1,
  /** A shot breaks it, and it may hold loot. */
  crate: 2,
  /** Furniture, to hide behind. Its `decor` says which piece. */
  prop: 3,
  /** A live wall, which kills a player who pushes against it. */
  spark: 4,
  /** The vault door: two tiles side by side in a wall, with ground to their south. */
  vault: 5,
  /** A door is two tiles across a corridor. It turns to ground when a player brings its key. */
  redDoor: 6,
  blueDoor: 7,
  /** A shot blows it up, with the robots round it. The blast spares players. */
  barrel: 8,
} as const

/** The door that each coloured key opens, in the order that they are met. */
export const DOOR_TILES = { 'red-key': TILE.redDoor, 'blue-key': TILE.blueDoor }
export type DoorKey = keyof typeof DOOR_TILES
export const DOOR_KEYS = Object.keys(DOOR_TILES) as DoorKey[]

/** How a tile is dressed. No rule reads it, and each kind of floor draws it in its own way. */
export const DECOR = {
  none: 0,
  /** On ground: a room's carpet or plating, something dropped, a grate or puddle, and what a crate or barrel leaves. */
  carpet: 1,
  litter: 2,
  vent: 3,
  debris: 4,
  /** On a prop: a small piece such as a plant, a tall one such as a cabinet, and the halves of a wide one such as a desk. */
  small: 5,
  tall: 6,
  wideLeft: 7,
  wideRight: 8,
  /** On a wall with ground to its south: a picture or screen, and a lamp. */
  sign: 9,
  lamp: 10,
} as const

/** How much is known of a tile. A floor that is not dark is drawn whole, and uses this only for the small map. */
export const SIGHT = { unseen: 0, remembered: 1, visible: 2 } as const

export type LaserPhase = 'off' | 'warning' | 'on'

/** A beam across a corridor, level or upright, from one wall's face to the other's. `from` is its west or north end. */
export interface Laser {
  from: Point
  to: Point
  /** The two groups take turns. */
  group: 0 | 1
  phase: LaserPhase
}

/** One map. The arrays have an item for each tile, row by row: tile x, y is at `y * width + x`. */
export interface Floor {
  kind: FloorKind
  /** The one-screen room where the Warden is fought, behind the vault door of every fourth floor. */
  arena: boolean
  /** Only what `sight` calls visible is lit. */
  dark: boolean
  /** In tiles. */
  width: number
  height: number
  /** Values of `TILE`. Ground in the first or last column is a duct that leads to the other side. */
  data: number[]
  /** Values of `DECOR`. */
  decor: number[]
  /** Values of `SIGHT`. */
  sight: number[]
  /** In tiles. */
  rooms: Rect[]
  lasers: Laser[]
  /** What crates hold, by the index of their tile. */
  stashes: Record<number, PickupKind>
  /** Where the players arrive, in subpixels. */
  start: Point
  /** The middle of the vault door's foot, in subpixels. */
  vault: Point
}
