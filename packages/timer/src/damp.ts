import { checkAmount, checkFinite, pow } from '@retro/core'

/**
 * Moves `value` towards `target`, by half the gap in each `halfLife` ms, the same at any frame rate, to 10⁻⁹ of the
 * gap. A `halfLife` of 0 arrives at once, and a negative `dt` counts as 0.
 */
export function damp(value: number, target: number, halfLife: number, dt: number): number {
  checkFinite('value', value)
  checkFinite('target', target)
  checkAmount('halfLife', halfLife)
  return checkFinite('dt', dt) > 0 ? target + (value - target) * pow(0.5, dt / halfLife) : value
}
