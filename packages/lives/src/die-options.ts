import { checkBoolean, checkObject } from '@retro/core'

/** Options of `die`. */
export interface DieOptions {
  /** Whether it takes a life even from a protected player, as a pit does. Default: false. */
  force?: boolean
}

export function isForced(options: DieOptions): boolean {
  const { force = false } = checkObject('options', options)
  return checkBoolean('force', force)
}
