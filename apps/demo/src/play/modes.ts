import { modeNameOf } from '@retro/rules'
import type { ModeName } from '../storage/mode-names.js'
import { CLASSIC } from './classic/mode.js'
import { HEIST } from './heist/mode.js'
import type { Mode } from './mode.js'

export const MODES: Record<ModeName, Mode> = { heist: HEIST, classic: CLASSIC }

/** Of a run or a recording. */
export function modeOf({ rules }: { rules: string }): Mode {
  return MODES[modeNameOf(rules)]
}
