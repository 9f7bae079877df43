export interface Upgrade {
  name: string
  /** One line, of at most 26 characters. */
  description: string
}

/** Every upgrade. A seed deals them in this order. Taking one again raises its level. */
// biome-ignore format: a table
export const UPGRADES = {
  ricochet: { name: 'RICOCHET',  description: 'SHOTS BOUNCE OFF WALLS' },
  spread:   { name: 'SPREAD',    description: 'FIRE A FAN OF SHOTS' },
  pierce:   { name: 'PIERCE',    description: 'SHOOT THROUGH ANY ROBOT' },
  shield:   { name: 'SHIELD',    description: 'STOPS A HIT, AND RECHARGES' },
  slow:     { name: 'SLOW-MO',   description: 'EACH KILL SLOWS THE ROBOTS' },
  rapid:    { name: 'RAPID',     description: 'YOUR GUN FIRES FASTER' },
  magnet:   { name: 'MAGNET',    description: 'LOOT FLIES THROUGH WALLS' },
  blast:    { name: 'BLAST',     description: 'ROBOTS EXPLODE AS THEY DIE' },
  rear:     { name: 'TAIL GUN',  description: 'ALSO FIRE BEHIND YOU' },
  boots:    { name: 'BOOTS',     description: 'RUN FASTER' },
  orbit:    { name: 'SATELLITE', description: 'IT CIRCLES AND STOPS SHOTS' },
  lockpick: { name: 'LOCKPICK',  description: 'EASIER LOCKS THAT PAY MORE' },
  jammer:   { name: 'JAMMER',    description: 'THE WARDEN COMES LATE' },
  seeker:   { name: 'SEEKER',    description: 'SHOTS CURVE TOWARD ROBOTS' },
} satisfies Record<string, Upgrade>

export type UpgradeId = keyof typeof UPGRADES

export const UPGRADE_IDS = Object.keys(UPGRADES) as UpgradeId[]

/** Taking an upgrade that is already at this level gives a life instead. */
export const MAX_UPGRADE_LEVEL = 3

/** 0 if it has not been taken. */
export function levelOf(upgrades: readonly UpgradeId[], id: UpgradeId): number {
  return Math.min(MAX_UPGRADE_LEVEL, upgrades.filter((taken) => taken === id).length)
}
