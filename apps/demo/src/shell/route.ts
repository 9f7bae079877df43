import type { Recording, RunOptions } from '@retro/rules'
import type { ModeName } from '../storage/mode-names.js'
import type { Rival } from './rivalry.js'

/** A game to begin. Unless it says, it has the title's mode and a fresh seed. */
export interface NewGame extends Omit<RunOptions, 'seed' | 'attract' | 'player'> {
  mode?: ModeName
  seed?: string
  rival?: Rival
}

/**
 * Every place that a screen can ask to go, with the plain data that goes along, or `unknown` for none.
 * A route that carries a feature's own types is added to this interface beside its screen.
 */
export interface Routes {
  back: { steps?: number }
  title: unknown
  play: NewGame
  daily: unknown
  code: unknown
  saved: unknown
  'high-scores': unknown
  /** The recording has yet to be checked. */
  replay: { recording: unknown; owner?: string }
  settings: unknown
  keys: unknown
  pad: unknown
  lists: unknown
  list: { id: string }
  online: unknown
  /** `recording` is the one run that goes online with the answer. */
  join: { recording?: Recording }
  'online-name': { joins?: boolean; recording?: Recording }
}

export type Route<To extends keyof Routes = keyof Routes> = { [Each in To]: { to: Each } & Routes[Each] }[To]
