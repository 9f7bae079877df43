import { px } from './units.js'

export const ROBOT_KINDS = ['drone', 'sentry', 'gunner', 'lancer'] as const
export type RobotKind = (typeof ROBOT_KINDS)[number]

interface Traits {
  points: number
  /** How many of its shots may be in the air. */
  allowance: number
  /** Subpixels a tick. */
  shotSpeed: number
}

export const TRAITS: Record<RobotKind, Traits> = {
  drone: { points: 50, allowance: 0, shotSpeed: 0 },
  sentry: { points: 100, allowance: 1, shotSpeed: px(1.25) },
  gunner: { points: 150, allowance: 3, shotSpeed: px(1.25) },
  lancer: { points: 200, allowance: 1, shotSpeed: px(2.5) },
}
