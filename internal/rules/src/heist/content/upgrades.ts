import { px } from '../../common/units.js'

/** What the players can do with no upgrades. Times are milliseconds unless named, and lengths subpixels. */
const BARE = {
  /** Subpixels a tick. */
  speed: px(1.5),
  reloadMs: 170,
  /** Multiplies `reloadMs`, so that two upgrades can both change it. */
  reloadFactor: 1,
  /** Shots on each side of the main one, and shots to the rear. */
  sideShots: 0,
  rearShots: 0,
  bounces: 0,
  pierces: 0,
  /** How hard a shot turns toward a robot, in subpixels a tick. */
  homing: 0,
  /** 0 is no shield. */
  shieldMs: 0,
  /** Slow motion for each kill. */
  slowTicks: 0,
  /** How far loot comes from. */
  pull: px(22),
  blastDamage: 0,
  satellites: 0,
  /** Letters of the lock that show from the start, and what its prize is multiplied by. */
  extraLetters: 0,
  lockPrize: 1,
  wardenDelayMs: 0,
}

export type Loadout = typeof BARE

export interface Upgrade {
  name: string
  /** One line, of at most 26 characters. */
  description: string
  /** What it changes at a level, from 1. */
  effect(level: number): Partial<Loadout>
}

/** Every upgrade. A seed deals them in this order. Taking one again raises its level. */
// biome-ignore format: a table
export const UPGRADES = {
  ricochet: { name: 'RICOCHET',  description: 'SHOTS BOUNCE OFF WALLS',     effect: (level) => ({ bounces: level + 1 }) },
  spread:   { name: 'SPREAD',    description: 'FIRE A FAN OF SHOTS',        effect: (level) => ({ sideShots: level, reloadFactor: 1 + level * 0.3 }) },
  pierce:   { name: 'PIERCE',    description: 'SHOOT THROUGH ANY ROBOT',    effect: (level) => ({ pierces: 2 * level }) },
  shield:   { name: 'SHIELD',    description: 'STOPS A HIT, AND RECHARGES', effect: (level) => ({ shieldMs: 180_000 / (level + 1) }) },
  slow:     { name: 'SLOW-MO',   description: 'EACH KILL SLOWS THE ROBOTS', effect: (level) => ({ slowTicks: 20 + 30 * level }) },
  rapid:    { name: 'RAPID',     description: 'YOUR GUN FIRES FASTER',      effect: (level) => ({ reloadMs: 145 - 25 * level }) },
  magnet:   { name: 'MAGNET',    description: 'LOOT FLIES THROUGH WALLS',   effect: (level) => ({ pull: px(60 + 30 * level) }) },
  blast:    { name: 'BLAST',     description: 'ROBOTS EXPLODE AS THEY DIE', effect: (level) => ({ blastDamage: level + 1 }) },
  rear:     { name: 'TAIL GUN',  description: 'ALSO FIRE BEHIND YOU',       effect: (level) => ({ rearShots: level }) },
  boots:    { name: 'BOOTS',     description: 'RUN FASTER',                 effect: (level) => ({ speed: px(1.625 + level / 4) }) },
  orbit:    { name: 'SATELLITE', description: 'IT CIRCLES AND STOPS SHOTS', effect: (level) => ({ satellites: level }) },
  lockpick: { name: 'LOCKPICK',  description: 'EASIER LOCKS THAT PAY MORE', effect: (level) => ({ extraLetters: level, lockPrize: 1 + level / 2 }) },
  jammer:   { name: 'JAMMER',    description: 'THE WARDEN COMES LATE',      effect: (level) => ({ wardenDelayMs: 20_000 * level }) },
  seeker:   { name: 'SEEKER',    description: 'SHOTS CURVE TOWARD ROBOTS',  effect: (level) => ({ homing: 10 + 8 * level }) },
} satisfies Record<string, Upgrade>

export type UpgradeId = keyof typeof UPGRADES

export const UPGRADE_IDS = Object.keys(UPGRADES) as UpgradeId[]

/** Taking an upgrade that is already at this level gives a life instead. */
export const MAX_UPGRADE_LEVEL = 3

/** 0 if it has not been taken. */
export function levelOf(upgrades: readonly UpgradeId[], id: UpgradeId): number {
  return Math.min(MAX_UPGRADE_LEVEL, upgrades.filter((taken) => taken === id).length)
}

export function loadoutOf(upgrades: readonly UpgradeId[]): Loadout {
  const effects = [...new Set(upgrades)].map((id) => UPGRADES[id].effect(levelOf(upgrades, id)))
  return Object.assign({ ...BARE }, ...effects)
}
