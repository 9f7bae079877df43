import type { SoundEvent } from '../audio/notes.js'
import type { Change } from '../storage/cached-record.js'
import type { Settings } from '../storage/settings.js'
import type { Route } from './route.js'
import type { Screen } from './screen.js'

/** What a screen may ask of the app that shows it. Whatever else it needs, `routes.ts` hands it. */
export interface Host {
  readonly settings: Settings
  /** Resolves to whether the change was stored. */
  changeSettings(change: Change<Settings>): Promise<boolean>
  sound(...events: SoundEvent[]): void
  /** Shows a message over the screen for a few seconds. */
  notify(message: string): void
  /** Follows a route that had to be waited for, unless the player has since left the screen that it is `from`. */
  go(route: Route | undefined, from?: Screen): void
  /** The id of the menu item that the page shows to the left (-1) or right (1) of this one. */
  itemBeside(id: string, side: number): string | undefined
}
