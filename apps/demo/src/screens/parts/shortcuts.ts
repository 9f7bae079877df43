import { choose, type Input } from '@retro/deadbolt'
import type { Frame, Press } from '../../platform/controls/press.js'
import type { Route } from '../router.js'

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

/** The game that the press starts, if it is 1, 2 or C. */
export function gameShortcut({ code, action }: Press): Route | undefined {
  // A key that a player has made a control is no longer a shortcut.
  if (action) return undefined
  if (code === 'Digit1' || code === 'Numpad1') return { to: 'play', players: 1 }
  if (code === 'Digit2' || code === 'Numpad2') return { to: 'play', players: 2 }
  return code === 'KeyC' ? { to: 'code' } : undefined
}
