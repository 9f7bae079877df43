import type { SharedEvent } from '../common/events.js'
import type { Heading, Point } from '../common/geometry.js'
import type { PickupKind } from './content/pickups.js'
import type { HeistRobotKind } from './content/robots.js'
import type { UpgradeId } from './content/upgrades.js'
import type { DoorKey, FloorKind, LaserPhase } from './floors/floor.js'
import type { BossAttack } from './state.js'

export type Grade = 'S' | 'A' | 'B' | 'C' | 'D'

/** What happened in a tick of Heist. Each `at` is a place on the floor, in subpixels, and so is a `radius`. */
export type HeistEvent =
  | SharedEvent
  | { type: 'floor-started'; floor: number; kind: FloorKind; arena: boolean }
  | { type: 'gun-fired'; at: Point; player: number; heading: Heading }
  | { type: 'shot-bounced'; at: Point }
  /** By a bulwark's shield, a satellite, or the Warden. */
  | { type: 'shot-blocked'; at: Point }
  | { type: 'robot-woke'; at: Point; kind: HeistRobotKind }
  | { type: 'robot-wound-up'; at: Point; kind: HeistRobotKind }
  /** A volley, or the start of a lunge. */
  | { type: 'robot-attacked'; at: Point; kind: HeistRobotKind }
  | { type: 'robot-hurt'; at: Point; kind: HeistRobotKind }
  /** `points` has the multiplier in it, and `combo` counts this kill. */
  | {
      type: 'robot-killed'
      at: Point
      kind: HeistRobotKind
      by: number
      points: number
      combo: number
      multiplier: number
    }
  | { type: 'combo-ended'; hits: number }
  /** A barrel, a robot under the upgrade `blast`, or the wave that clears the way for a player who comes back. */
  | { type: 'blast'; at: Point; radius: number; cause: 'barrel' | 'robot' | 'respawn' }
  | { type: 'crate-broken'; at: Point }
  | { type: 'picked-up'; at: Point; kind: PickupKind; player: number; points: number }
  | { type: 'door-opened'; at: Point; key: DoorKey }
  /** A player has come to a door or to the vault without its key. */
  | { type: 'door-refused'; at: Point }
  | { type: 'shield-broken'; at: Point; player: number }
  | { type: 'shield-ready'; player: number }
  /** Through a duct, or fetched to a partner's side. */
  | { type: 'player-warped'; from: Point; at: Point; player: number }
  /** Only for beams that are on the screen. */
  | { type: 'lasers-changed'; phase: LaserPhase }
  | { type: 'boss-wound-up'; at: Point; attack: BossAttack }
  | { type: 'boss-attacked'; at: Point; attack: BossAttack }
  /** A charge has met the wall. */
  | { type: 'boss-crashed'; at: Point }
  | { type: 'boss-hurt'; at: Point }
  | { type: 'boss-changed'; at: Point; phase: 2 | 3 }
  /** It starts `dying`, and bursts into loot and the key `BOSS_DYING_TICKS` later. */
  | { type: 'boss-beaten'; at: Point; points: number }
  | { type: 'boss-burst'; at: Point }
  | { type: 'vault-reached'; at: Point }
  | { type: 'tally-grade'; grade: Grade }
  | { type: 'upgrade-offered' }
  | { type: 'upgrade-cursor' }
  | { type: 'upgrade-taken'; upgrade: UpgradeId }
