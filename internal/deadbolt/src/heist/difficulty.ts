import { FLOOR_KINDS } from './floors/floor.js'

export interface Difficulty {
  /** How many times the players have been through all the kinds of floor. */
  lap: number
  /** The speed of the robots' time. */
  tempo: number
  /** Multiplies health. It has no ceiling, so every run ends. */
  toughness: number
  /** How many robots of a pack come twice. */
  reinforcements: number
}

/** Any faster, and a lunge would step further than `slide` allows. */
const TOP_TEMPO = 2

export function difficultyOn(floor: number): Difficulty {
  return {
    lap: Math.floor((floor - 1) / FLOOR_KINDS.length),
    tempo: Math.min(TOP_TEMPO, 1 + (floor - 1) / 16),
    toughness: 1 + Math.max(0, floor - 3) / 5,
    reinforcements: Math.min(3, Math.floor((floor - 1) / 3)),
  }
}
