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
  /** What is left of the Warden's patience, from 1 down, and its first speed in subpixels a tick. */
  patience: number
  wardenSpeed: number
}

/** Any faster, and a lunge would step further than `slide` allows. */
const TOP_TEMPO = 2

export function difficultyOn(floor: number): Difficulty {
  const depth = floor - 1
  return {
    lap: Math.floor(depth / FLOOR_KINDS.length),
    tempo: Math.min(TOP_TEMPO, 1 + depth / 14),
    toughness: 1 + (depth * depth) / 32,
    reinforcements: Math.min(3, Math.floor(depth / 4)),
    patience: 100 / (100 + depth * depth),
    wardenSpeed: 11 + depth,
  }
}
