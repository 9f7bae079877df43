import { px } from '../../common/units.js'

/** How a robot gets about: straight at a player, to a firing distance, round walls, or not at all. */
export type Gait = 'drift' | 'keep-range' | 'hunt' | 'fixed'

/** What follows a wind-up. Times are ticks, and speeds subpixels a tick. */
export type Attack =
  | { type: 'lunge'; speed: number; ticks: number }
  | {
      type: 'shoot'
      shot: 'pellet' | 'lance'
      speed: number
      /** How many volleys, and the shots side by side in each. */
      volleys: number
      fan: number
    }

export interface RobotTraits {
  name: string
  /** Before the combo multiplies them. */
  points: number
  /** The shots that it takes. */
  health: number
  /** The coins that it drops. */
  coins: number
  gait: Gait
  /** Subpixels a tick. */
  speed: number
  /** It attacks from this close, in subpixels. */
  range: number
  /** Ticks of warning before an attack, and of rest after it. */
  windUp: number
  rest: number
  attack: Attack
  /** Shots at its front glance off, except while it rests after an attack. */
  shielded?: true
  /** The shards that it breaks into. */
  shards?: number
}

const lunge = (speed: number, ticks: number): Attack => ({ type: 'lunge', speed: px(speed), ticks })
const shoot = (shot: 'pellet' | 'lance', speed: number, volleys: number, fan: number): Attack => ({
  type: 'shoot',
  shot,
  speed: px(speed),
  volleys,
  fan,
})

// biome-ignore format: a table
const TABLE = {
  drone:    { name: 'DRONE',    points: 50,  health: 1, coins: 0, gait: 'drift',      speed: 10, range: px(40),  windUp: 26, rest: 40,  attack: lunge(2, 20) },
  sentry:   { name: 'SENTRY',   points: 100, health: 2, coins: 1, gait: 'keep-range', speed: 7,  range: px(120), windUp: 34, rest: 80,  attack: shoot('pellet', 1.25, 1, 1) },
  gunner:   { name: 'GUNNER',   points: 150, health: 3, coins: 1, gait: 'keep-range', speed: 6,  range: px(104), windUp: 40, rest: 110, attack: shoot('pellet', 1.125, 1, 3) },
  lancer:   { name: 'LANCER',   points: 200, health: 2, coins: 1, gait: 'keep-range', speed: 9,  range: px(168), windUp: 56, rest: 100, attack: shoot('lance', 3.5, 1, 1) },
  hunter:   { name: 'HUNTER',   points: 150, health: 3, coins: 1, gait: 'hunt',       speed: 16, range: px(56),  windUp: 28, rest: 50,  attack: lunge(3, 22) },
  turret:   { name: 'TURRET',   points: 200, health: 5, coins: 2, gait: 'fixed',      speed: 0,  range: px(150), windUp: 44, rest: 90,  attack: shoot('pellet', 1.5, 4, 1) },
  bulwark:  { name: 'BULWARK',  points: 300, health: 3, coins: 2, gait: 'hunt',       speed: 7,  range: px(52),  windUp: 40, rest: 80,  attack: lunge(2.25, 30), shielded: true },
  splitter: { name: 'SPLITTER', points: 150, health: 4, coins: 1, gait: 'drift',      speed: 7,  range: px(40),  windUp: 34, rest: 50,  attack: lunge(1.75, 24), shards: 3 },
  shard:    { name: 'SHARD',    points: 30,  health: 1, coins: 0, gait: 'drift',      speed: 15, range: px(32),  windUp: 22, rest: 36,  attack: lunge(2.25, 14) },
} satisfies Record<string, RobotTraits>

export type HeistRobotKind = keyof typeof TABLE

/** Every kind of robot in Heist, in the order of the tally. */
export const HEIST_ROBOTS: Readonly<Record<HeistRobotKind, RobotTraits>> = TABLE

export const HEIST_ROBOT_KINDS = Object.keys(TABLE) as HeistRobotKind[]
