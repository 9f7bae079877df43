import { checkObject } from './check.js'
import { fail } from './fail.js'

/** Refuses stored data unless it is an object with a `version` from 1 to `newest`. */
export function checkVersion(name: string, stored: { version: unknown }, newest: number): void {
  const version = checkObject(name, stored).version as number
  if (Number.isInteger(version) && version >= 1 && version <= newest) return
  const known = Array.from({ length: newest }, (_, index) => index + 1)
  fail(`${name}.version`, known.join(' or '), version, typeof version === 'number')
}
