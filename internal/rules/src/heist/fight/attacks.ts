import type { Attacker, HeistState } from '../state.js'
import { AIM_LENGTH, toward } from '../vectors.js'
import { quarryOf } from './on-field.js'

/** For the last part of a wind-up the aim is fixed, so that a step aside is enough. */
const AIM_FIXED_FROM = 0.6

/** Moves a wind-up of `ticks` on, with the aim following the nearest player at first. */
export function trackQuarry(state: HeistState, attacker: Attacker, ticks: number): void {
  attacker.windUp = Math.min(1, 1 - attacker.timer / ticks)
  const quarry = attacker.windUp < AIM_FIXED_FROM && quarryOf(state, attacker)
  if (quarry) attacker.aim = toward(attacker, quarry, AIM_LENGTH)
}

/** Whether a timer that has just run down by `pace` reached a multiple of `ticks` on the way. */
export function passesMultiple(timer: number, pace: number, ticks: number): boolean {
  return Math.ceil(timer / ticks) < Math.ceil((timer + pace) / ticks)
}
