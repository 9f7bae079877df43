import { clamp } from './geometry.js'
import { px } from './units.js'

interface RobotTraits {
  /** An even number, as two players share a kill that neither made. */
  points: number
  /** How many of its shots may be in the air. */
  maxShots: number
  /** Subpixels a tick. */
  shotSpeed: number
  /** This close to a player, in subpixels, it stops looking where it is going. */
  lureRange: number
  /** How common it is at a level, beside the others: a whole number, and 0 for never. */
  share(level: number): number
}

/** Every kind of robot. The order counts: a seed draws robots in it, and the tally lists them in it. */
// biome-ignore format: a table
export const ROBOTS = {
  drone:  { points: 50,  maxShots: 0, shotSpeed: 0,        lureRange: px(44), share: (level) => Math.max(1, 6 - level) },
  sentry: { points: 100, maxShots: 1, shotSpeed: px(1.25), lureRange: 0,      share: (level) => Math.min(4, level * 4) },
  gunner: { points: 150, maxShots: 3, shotSpeed: px(1.25), lureRange: 0,      share: (level) => clamp(level - 1, 0, 5) },
  lancer: { points: 200, maxShots: 1, shotSpeed: px(2.5),  lureRange: 0,      share: (level) => Math.max(0, level - 3) },
} satisfies Record<string, RobotTraits>

export type RobotKind = keyof typeof ROBOTS

export const ROBOT_KINDS = Object.keys(ROBOTS) as RobotKind[]
