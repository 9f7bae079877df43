import { TICKS_PER_SECOND } from '@retro/rules'
import type { KeyMap } from '../input/key-map.js'
import type { Device } from '../input/press.js'
import type { Painter } from './painter.js'
import type { ReadOnly } from './read-only.js'
import type { Layout } from './viewport.js'

/** What every screen is drawn with. */
export interface DrawContext {
  paint: Painter
  /** Since the page opened, for animation that goes on whatever the game does. */
  ticks: number
  device: Device
  layout: Layout
  /** There is room beside the picture for the map, the upgrades and the rival. */
  hasPanels: boolean
  keys: ReadOnly<KeyMap>
  reducedMotion: boolean
  reducedFlashing: boolean
  /** The best score of the mode that is showing. */
  highScore: number
}

/** The one blink that everything shares: once a second, or steady if the player prefers. */
export function isBlinkOn({ ticks, reducedFlashing }: DrawContext): boolean {
  return reducedFlashing || ticks % TICKS_PER_SECOND < TICKS_PER_SECOND * 0.7
}
