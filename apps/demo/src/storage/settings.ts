import { DEFAULT_KEYS, type KeyMap } from '../input/key-map.js'
import type { PadMap } from '../input/pad-map.js'
import { CachedRecord } from './cached-record.js'
import type { ModeName } from './mode-names.js'
import type { RecordStore } from './record-store.js'

export const MAX_VOLUME = 10

export interface Settings {
  /** The one that the title offers. */
  mode: ModeName
  /** From 0 to `MAX_VOLUME`. */
  volume: number
  /** The music's share of that volume, on the same scale. A game that is muted has no music either. */
  music: number
  reducedMotion: boolean
  reducedFlashing: boolean
  /** Whether a rival's ghost is drawn, and the daily heist looks for one. */
  ghost: boolean
  keys: KeyMap
  /** The buttons of each pad that has been set up, by its id. */
  pads: Record<string, PadMap>
  /** The name that each player gave last, or ''. */
  names: string[]
}

/** `preferred` stands in for the defaults, as when the system asks for reduced motion. */
export function openSettings(
  records: RecordStore,
  preferred: Partial<Settings>,
): Promise<CachedRecord<Settings>> {
  return CachedRecord.open<Settings>(records, 'settings', {
    mode: 'heist',
    volume: 6,
    music: 7,
    reducedMotion: false,
    reducedFlashing: false,
    ghost: true,
    keys: DEFAULT_KEYS,
    pads: {},
    names: ['', ''],
    ...preferred,
  })
}
