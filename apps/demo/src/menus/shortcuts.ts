import type { Frame, Press } from '../input/press.js'
import type { Route } from '../shell/route.js'
import { handlePresses } from '../shell/screen.js'
import type { Menu } from './menu.js'

/** The game that the press starts, if it is 1, 2 or C. */
export function gameShortcut({ code, action }: Press): Route | undefined {
  // A key that a player has made a control is no longer a shortcut.
  if (action) return undefined
  if (code === 'Digit1' || code === 'Numpad1') return { to: 'play', players: 1 }
  if (code === 'Digit2' || code === 'Numpad2') return { to: 'play', players: 2 }
  return code === 'KeyC' ? { to: 'code' } : undefined
}

/** Works the menu of a screen that is one step from the title, and has the title's shortcuts. */
export function handleOrLeave(frame: Frame, menu: Menu): Route | undefined {
  return handlePresses(frame, (press) =>
    press.action === 'back' ? { to: 'title' } : (gameShortcut(press) ?? menu.handle(press)),
  )
}
