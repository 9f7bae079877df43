import type { Frame } from '../input/press.js'

export function asksToPause({ presses }: Frame): boolean {
  // A pad's start button pauses. Enter does not, as it is often pressed twice to start.
  return presses.some(
    ({ action, code }) =>
      action === 'pause' || action === 'back' || action === 'unplugged' || (action === 'start' && !code),
  )
}

/** Whether the player puts away a page that waits for them. */
export function asksToGoOn({ presses }: Frame): boolean {
  return presses.some(({ action, isTap }) => action === 'fire' || action === 'start' || isTap)
}
