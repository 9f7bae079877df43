import type { Music } from '../audio/music/band.js'
import type { SoundEvent } from '../audio/notes.js'
import type { Frame, Press } from '../input/press.js'
import type { Menu } from '../menus/menu.js'
import type { Online } from '../online/online.js'
import type { Mode } from '../play/mode.js'
import type { DrawContext } from '../render/draw-context.js'
import type { Route, ScreenName } from '../routes.js'
import type { Stores } from '../services.js'
import type { ListForm } from '../spelling/list-form.js'
import type { Files } from '../storage/files.js'
import type { Settings } from '../storage/settings.js'
import type { Sheet } from './sheet.js'

/** What the screens need of the world outside. */
export interface Services extends Stores {
  /** Only where the game is served with its board. */
  online?: Online
  files: Files
  listForm: Pick<ListForm, keyof ListForm>
  /** The game's own, for links. */
  address: string
  /** The browser's, such as `pl-PL`. */
  language: string
  /** The id of the menu item that the page shows to the left (-1) or right (1) of this one. */
  itemBeside(id: string, side: number): string | undefined
  newId(): string
  newSeed(): string
}

/** What a screen may ask of the app that shows it. */
export interface Host {
  readonly services: Services
  readonly settings: Settings
  sound(...events: SoundEvent[]): void
  /** Shows a message over the screen for a few seconds. */
  notify(message: string): void
  /** Shows what a file or a link's fragment holds, or says why it cannot. */
  open(source: File | string): Promise<void>
  /** Follows a route that had to be waited for, unless the player has since left the screen that it is `from`. */
  go(route: Route | undefined, from?: Screen): void
}

/** A screen never builds another. It returns a route, or nothing to stay, and the router does the rest. */
export interface Screen {
  readonly name: ScreenName
  /** What a screen reader is told, each time it changes. */
  readonly summary: string
  /** That of the run that it shows. */
  readonly mode?: Mode
  /** Null for silence. Without it, a screen has the music of the one that it was opened over. */
  readonly music?: Music | null
  readonly menu?: Menu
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

/** The open screens, less those that a new one replaces. */
export function without(open: readonly Screen[], ...replaced: ScreenName[]): Screen[] {
  return open.filter(({ name }) => !replaced.includes(name))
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
