import { px } from '../../common/units.js'
import type { Boss, BossAttack } from '../state.js'
import type { PickupKind } from './pickups.js'
import type { HeistRobotKind } from './robots.js'

export const BOSS = {
  /** The first time, and as much again each later time. */
  health: 150,
  points: 5000,
  /** Subpixels a tick. */
  chargeSpeed: px(2.5),
  /** What it leaves round the key. */
  spoils: ['life', 'gem', 'cash', 'gem', 'cash', 'gem', 'cash', 'gem'] satisfies PickupKind[],
}

/** It goes round its `script`, with a `pause` of so many ticks between attacks. `guards` are what it calls in. */
// biome-ignore format: a table
export const BOSS_PHASES: Record<Boss['phase'], { pause: number; script: BossAttack[]; guards: HeistRobotKind }> = {
  1: { pause: 70, guards: 'drone',  script: ['fan', 'ring', 'fan', 'charge'] },
  2: { pause: 56, guards: 'drone',  script: ['summon', 'spiral', 'fan', 'charge', 'ring'] },
  3: { pause: 40, guards: 'hunter', script: ['charge', 'spiral', 'summon', 'fan', 'charge', 'ring'] },
}

/** In ticks. An attack strikes at its start, and again `every` so often. */
// biome-ignore format: a table
export const BOSS_ATTACKS: Record<BossAttack, { windUp: number; ticks: number; every: number }> = {
  fan:    { windUp: 44, ticks: 60,  every: 30 },
  ring:   { windUp: 50, ticks: 80,  every: 40 },
  spiral: { windUp: 50, ticks: 156, every: 13 },
  charge: { windUp: 60, ticks: 120, every: 120 },
  summon: { windUp: 44, ticks: 20,  every: 20 },
}
