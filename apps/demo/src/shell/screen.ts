import type { Music } from '../audio/music/band.js'
import type { Frame, Press } from '../input/press.js'
import type { DrawContext } from '../render/draw-context.js'
import type { ModeName } from '../storage/mode-names.js'
import type { MenuState } from './menu-item.js'
import type { Rivalry } from './rivalry.js'
import type { Route, Routes } from './route.js'
import type { Sheet } from './sheet.js'

/** What `<body data-screen>` says: the name of a route, or of a part of the title or of a run. */
export type ScreenName = keyof Routes | 'demo' | 'scores' | 'lock' | 'tally' | 'upgrade' | 'loading'

/** A screen never builds another. It returns a route, or nothing to stay, and the router does the rest. */
export interface Screen {
  readonly name: ScreenName
  /** What a screen reader is told, each time it changes. */
  readonly summary: string
  /** That of the run that it shows. */
  readonly mode?: { name: ModeName }
  /** Null for silence. Without it, a screen has the music of the one that it was opened over. */
  readonly music?: Music | null
  readonly menu?: MenuState
  /** How many players' controls to show beside it. One, unless it says. */
  readonly players?: number
  /** Whom its run is racing. */
  readonly rival?: Rivalry
  /** For a screen whose choices come and go: an object that stands for the one showing, or null. See `TapGuard`. */
  readonly choice?: object | null
  tick(frame: Frame): Route | undefined
  /** Its picture, on the canvas. */
  draw?(context: DrawContext): void
  /** Its menus, tables and buttons, in the page. */
  sheet?(context: DrawContext): Sheet | undefined
  /** The player has gone: the window lost focus or was rotated, or a file was dropped on it. */
  interrupt?(): Route | undefined
}

/** Gives a tick's presses to `handle`, until one of them leads to another screen. */
export function handlePresses(
  { presses }: Frame,
  handle: (press: Press) => Route | undefined,
): Route | undefined {
  for (const press of presses) {
    const route = handle(press)
    if (route) return route
  }
  return undefined
}
