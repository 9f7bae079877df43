import { type ModeName, modeNameOf } from '../../platform/storage/mode-names.js'
import { CLASSIC } from './classic.js'
import { HEIST } from './heist.js'
import type { Mode } from './mode.js'

export const MODES: Record<ModeName, Mode> = { heist: HEIST, classic: CLASSIC }

/** Of a run or a recording. */
export function modeOf({ rules }: { rules: number }): Mode {
  return MODES[modeNameOf(rules)]
}
