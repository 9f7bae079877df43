import { checkRange, fail } from '@retro/core'

/** About 31 years. Sums of such times still hold every microsecond. */
export const MAX_MS = 1e12

export const checkTime = (name: string, ms: number, min = 0): number => checkRange(name, ms, min, MAX_MS)

export const checkCarry = (carry: number): number => checkRange('snapshot.carry', carry, -0.001, 0.001)

export function refuseLongUpdate(dt: number): never {
  return fail('dt', `small enough to keep the total within ${MAX_MS} ms`, dt, true)
}
