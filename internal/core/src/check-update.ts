import { checkFinite } from './check.js'

/** Returns the `dt` to play. A negative one, which the first animation frame can give, counts as 0. */
export function checkUpdate(dt: number, isUpdating: boolean): number {
  checkFinite('dt', dt)
  if (isUpdating) throw new Error('update must not be called from a callback')
  if (dt < 0) return 0
  return dt
}
