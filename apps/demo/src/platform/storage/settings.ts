import { DEFAULT_KEYS, type KeyMap } from '../controls/key-map.js'
import { Remembered } from './remembered.js'
import type { Vault } from './vault.js'

export const MAX_VOLUME = 10

export interface Settings {
  /** From 0 to `MAX_VOLUME`. */
  volume: number
  reducedMotion: boolean
  reducedFlashing: boolean
  keys: KeyMap
  /** The name that each player gave last, or ''. */
  names: string[]
}

export function openSettings(vault: Vault, prefersCalm: boolean): Promise<Remembered<Settings>> {
  return Remembered.open<Settings>(vault, 'settings', {
    volume: 6,
    reducedMotion: prefersCalm,
    reducedFlashing: prefersCalm,
    keys: DEFAULT_KEYS,
    names: ['', ''],
  })
}
