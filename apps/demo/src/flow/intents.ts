import { choose, type Input } from '@retro/deadbolt'
import type { Frame } from '../platform/controls/press.js'

export function asksToPause({ presses }: Frame): boolean {
  // A pad's start button pauses. Enter does not, as it is often pressed twice to start.
  return presses.some(
    ({ action, code }) =>
      action === 'pause' || action === 'back' || action === 'unplugged' || (action === 'start' && !code),
  )
}

/** The word picked by a number key or a tap, if one was. */
export function wordPicked({ presses }: Frame): Input | undefined {
  // A key that a player has made a control has an action, and picks nothing.
  const digit = presses
    .map(({ code, action }) => !action && code?.match(/^(?:Digit|Numpad)([1-5])$/)?.[1])
    .find(Boolean)
  return digit ? choose(Number(digit) - 1) : undefined
}
