import type { Frame } from '../platform/controls/press.js'
import type { Attract } from './attract.js'
import type { CodePlay } from './code-play.js'
import type { KeySettings } from './key-settings.js'
import type { NameEntry } from './name-entry.js'
import type { Paused } from './paused.js'
import type { Play } from './play.js'
import type { Replay } from './replay.js'
import type { Scores } from './scores.js'
import type { SettingsMenu } from './settings-menu.js'

/** What `<body data-screen>` says. */
export type ScreenName =
  'title' | 'demo' | 'play' | 'lock' | 'tally' | 'name' | 'scores' | 'code' | 'paused' | 'settings' | 'replay'

/** The state and behaviour of a screen. Drawing it is the view's job. */
export interface Scene {
  readonly screen: ScreenName
  /** What a screen reader is told, each time it changes. */
  readonly summary: string
  tick(frame: Frame): void
  /** The player has gone: the window lost focus, or a file was dropped on it. */
  interrupt?(): void
}

export type AnyScene =
  Attract | Play | CodePlay | Paused | NameEntry | Scores | SettingsMenu | KeySettings | Replay
