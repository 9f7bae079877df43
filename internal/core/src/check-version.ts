import { checkCount, checkObject } from './check.js'

/** `checkSnapshot`, for a format that has more than one version. */
export function checkVersion(snapshot: { version: number }, newest: number): void {
  checkCount('snapshot.version', checkObject('snapshot', snapshot).version, 1, newest)
}
