import { IDLE } from '../common/input.js'
import type { Floor } from './floors/floor.js'
import type { HeistOptions } from './options.js'
import { type FloorRecord, type HeistSource, type HeistState, NEVER } from './state.js'

export function blankRecord(): FloorRecord {
  return {
    ticks: 0,
    parSeconds: 0,
    shots: 0,
    hits: 0,
    loot: 0,
    lootInAll: 0,
    livesLost: 0,
    points: 0,
  }
}

function noEarnings(): Record<HeistSource, number> {
  return { robots: 0, loot: 0, warden: 0, lock: 0, sheet: 0, bonus: 0 }
}

/** A run before anyone has entered its first floor. */
export function firstState({ players, continued }: HeistOptions, floor: Floor): HeistState {
  const each = <T>(make: () => T): T[] => Array.from({ length: players }, make)
  return {
    tick: 0,
    stage: 'floor',
    stageSince: 0,
    wave: continued?.floor ?? 1,
    over: false,
    floor,
    camera: { x: 0, y: 0 },
    players: each(() => ({
      x: 0,
      y: 0,
      facing: { dx: 0, dy: 1 },
      pose: 'down',
      firing: false,
      firedAt: NEVER,
      hurtAt: NEVER,
      spawnedAt: 0,
      protected: false,
      shield: null,
      satellites: [],
      straining: 0,
      score: 0,
    })),
    lives: 0,
    robots: [],
    bolts: [],
    shots: [],
    pickups: [],
    keys: [],
    warden: null,
    wardenSeconds: null,
    wardenEarly: false,
    boss: null,
    guide: null,
    hint: null,
    combo: { hits: 0, multiplier: 1, left: 0 },
    slowTicks: 0,
    upgrades: [...(continued?.upgrades ?? [])],
    offer: null,
    record: blankRecord(),
    earnings: each(noEarnings),
    earningsBeforeFloor: each(noEarnings),
    kills: 0,
    bestCombo: 0,
    nextRobotId: 0,
    previousInputs: each(() => IDLE.code),
  }
}
